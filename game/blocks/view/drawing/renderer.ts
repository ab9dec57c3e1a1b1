/** One frame of a game: the state as it stands, and the effects still playing over it. */
import { createEffects, drawEffects } from "../../../ui/canvas/effects.ts";
import type { Size } from "../../../ui/canvas/stage.ts";
import { LOCK_STEPS } from "../../field/falling.ts";
import { dropped } from "../../field/field.ts";
import type { BlocksEvent, BlocksState } from "../../state.ts";
import type { BlocksTheme } from "./art.ts";
import { type BlocksEffect, callout, effectsOf } from "./effects.ts";
import { layOut } from "./layout.ts";
import { drawPanels } from "./panels.ts";
import { preferences } from "../settings/preferences.ts";
import {
  drawGhost,
  drawPiece,
  drawStack,
  drawWell,
  markStartingRows,
  type ThemedWell,
  tintPiece,
} from "./well.ts";

export interface Renderer {
  /** Starts the effects of what has just happened. New `words` replace those still showing. */
  show(events: BlocksEvent[], words: string[]): void;
  /** Returns whether an effect is still playing. */
  draw(context: CanvasRenderingContext2D, size: Size, now: number): boolean;
}

/** The rim turns red when the stack is within so many rows of the top. */
const DANGER_ROWS = 2;
/** A replay that runs in a hidden tab starts effects, but draws no frame to end them. */
const MOST_EFFECTS = 60;

export function createRenderer(state: BlocksState, theme: BlocksTheme): Renderer {
  const effects = createEffects<BlocksEffect>({ most: MOST_EFFECTS });
  // Apart from the other effects, so that the words are drawn on top of them.
  const callouts = createEffects<BlocksEffect>({ most: 1 });

  function total(shift: (effect: BlocksEffect, progress: number) => number | undefined): number {
    let sum = 0;
    for (const { effect, progress } of effects.playing.values()) {
      sum += shift(effect, progress) ?? 0;
    }
    return sum;
  }

  return {
    show(events, words): void {
      for (const effect of events.flatMap(effectsOf)) effects.add(effect);
      if (words.length > 0) callouts.add(callout(words));
    },
    draw(context, size, now): boolean {
      const moving = [effects.advance(now), callouts.advance(now)].includes(true);
      const layout = layOut(size, state.level.size);
      const jolt = total(({ jolt }, progress) => jolt?.(progress)) * layout.well.cell;
      const well = { ...theme, ...layout.well, floor: layout.well.floor + jolt };

      drawPanels(context, layout, state, theme);
      drawField(context, well, state, (y) => total(({ lift }, progress) => lift?.(y, progress)));
      drawEffects(context, effects, well);
      drawEffects(context, callouts, well);
      return moving;
    },
  };
}

function drawField(
  context: CanvasRenderingContext2D,
  well: ThemedWell,
  { field, falling, level, outcome }: BlocksState,
  lift: (y: number) => number,
): void {
  const { background } = preferences.peek();
  drawWell(context, well, background, field.rows.length > well.rows - DANGER_ROWS);
  context.globalAlpha = outcome === "lost" ? 0.5 : 1;
  drawStack(context, well, field, lift);
  context.globalAlpha = 1;
  if (level.goal === "clear") markStartingRows(context, well, field);
  if (outcome !== "playing") return;
  drawGhost(context, well, dropped(field, falling.piece), background);
  drawPiece(context, well, falling.piece);
  // A landed piece pales as its time runs out.
  const waited = 1 - Math.max(0, falling.lockIn ?? LOCK_STEPS) / LOCK_STEPS;
  tintPiece(context, well, falling.piece, `rgb(255 255 255 / ${waited * 0.55})`);
}
