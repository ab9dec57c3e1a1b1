/** One frame of a game: the state as it stands, and the effects still playing over it. */
import { prefersReducedMotion, type Size } from "../../../ui/canvas/stage.ts";
import { LOCK_STEPS } from "../../field/falling.ts";
import { dropped } from "../../field/field.ts";
import type { BlocksEvent, BlocksState } from "../../state.ts";
import { callout, type Effect, effectsOf } from "./effects.ts";
import { layOut } from "./layout.ts";
import { drawPanels } from "./panels.ts";
import { preferences } from "../settings/preferences.ts";
import {
  drawGhost,
  drawPiece,
  drawStack,
  drawWell,
  markStartingRows,
  tintPiece,
  type Well,
} from "./well.ts";

export interface Scene {
  /** Starts the effects of what has just happened. New `words` replace those still showing. */
  show(events: BlocksEvent[], words: string[]): void;
  /** Returns whether an effect is still playing. */
  draw(context: CanvasRenderingContext2D, size: Size, now: number): boolean;
}

type Playing = Effect & { start: number };

/** The rim turns red when the stack is within so many rows of the top. */
const DANGER_ROWS = 2;

export function createScene(state: BlocksState): Scene {
  let effects: Playing[] = [];
  let spoken: Playing[] = [];
  return {
    show(events, words): void {
      const start = performance.now();
      const still = prefersReducedMotion();
      effects = effects.filter((effect) => start < effect.start + effect.ms);
      if (!still) {
        effects.push(...events.flatMap(effectsOf).map((effect) => ({ ...effect, start })));
      }
      if (words.length > 0) spoken = [{ ...callout(words, still), start }];
    },
    draw(context, size, now): boolean {
      const layout = layOut(size, state.level.size);
      const playing = [...effects, ...spoken]
        .map((effect) => ({ ...effect, progress: Math.max(0, now - effect.start) / effect.ms }))
        .filter(({ progress }) => progress < 1);
      const jolt = playing.reduce((sum, { jolt, progress }) => sum + (jolt?.(progress) ?? 0), 0);
      const well = { ...layout.well, floor: layout.well.floor + jolt * layout.well.cell };
      const lift = (y: number): number =>
        playing.reduce((sum, { lift, progress }) => sum + (lift?.(y, progress) ?? 0), 0);

      drawPanels(context, layout, state);
      drawField(context, well, state, lift);
      for (const { draw, progress } of playing) {
        context.save();
        draw?.(context, well, progress);
        context.restore();
      }
      return playing.length > 0;
    },
  };
}

function drawField(
  context: CanvasRenderingContext2D,
  well: Well,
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
