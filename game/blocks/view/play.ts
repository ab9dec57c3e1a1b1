/** Joins a session to its canvas: events become effects and sounds, and input becomes moves. */
import { effect } from "@preact/signals";
import { t } from "../../ui/words/language.ts";
import { announce } from "../../ui/controls/notices.tsx";
import { playSound } from "../../ui/audio/sound.ts";
import { createStage } from "../../ui/canvas/stage.ts";
import { stepsPerRow } from "../field/falling.ts";
import { type BlocksState, speedOf } from "../state.ts";
import { calloutOf } from "./callouts.ts";
import { listenForGestures } from "./input/gestures.ts";
import { type BlocksSession, tryMove } from "./input/input.ts";
import type { BlocksTheme } from "./drawing/art.ts";
import { layOut } from "./drawing/layout.ts";
import { preferences } from "./settings/preferences.ts";
import type { Repeater } from "./input/repeat.ts";
import { createRenderer } from "./drawing/renderer.ts";
import { soundOf } from "./sounds.ts";

/** More than the steps between two ticks of a session, so that a fall is drawn when it happens. */
const WAKE_STEPS = 8;

function movesSoon(state: BlocksState): boolean {
  const { gravity, lockIn } = state.falling;
  return lockIn !== undefined || stepsPerRow(speedOf(state)) - gravity <= WAKE_STEPS;
}

/** Returns the way to stop. */
export function startPlay(
  canvas: HTMLCanvasElement,
  session: BlocksSession,
  theme: BlocksTheme,
  repeater: Repeater,
): () => void {
  const { state } = session;
  const renderer = createRenderer(state, theme);
  const isRunning = (): boolean => session.phase.peek() === "running";
  let drawnPiece = state.falling.piece;

  const stage = createStage(canvas, (context, size, now) => {
    const held = repeater.update(now);
    session.now();
    drawnPiece = state.falling.piece;
    return renderer.draw(context, size, now) || (isRunning() && (held || movesSoon(state)));
  });
  const stops = [
    stage.dispose,
    session.onEvents((events) => {
      const words = events.flatMap((event) => calloutOf(event, state));
      for (const event of events) playSound(soundOf(event));
      if (words.length > 0) announce(words.join(" · "));
      renderer.show(events, words);
      stage.invalidate();
    }),
    session.revision.subscribe(() => {
      if (state.falling.piece !== drawnPiece || movesSoon(state)) stage.invalidate();
    }),
    session.phase.subscribe(() => {
      repeater.releaseAll();
      stage.invalidate();
    }),
    preferences.subscribe(stage.invalidate),
    effect(() => {
      canvas.setAttribute("aria-label", t("blocks.field"));
      // The panels' captions have changed language too.
      stage.invalidate();
    }),
  ];
  if (!session.watching) {
    stops.push(
      listenForGestures(canvas, {
        move: (action) => tryMove(session, action),
        cellSize: () => layOut(stage.size, state.level.size).well.cell,
        pieceInPlay: () => state.falling,
      }),
    );
    // A key pressed against a wall makes no event, yet must repeat once the way is free.
    for (const type of ["keydown", "pointerdown", "padpress"]) {
      addEventListener(type, stage.invalidate);
      stops.push(() => removeEventListener(type, stage.invalidate));
    }
  }
  return () => stops.forEach((stop) => stop());
}
