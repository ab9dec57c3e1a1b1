/** Play by mouse and touch. On a board that zooms, a drag pans and two fingers pinch. */
import type { Cell } from "../../../core/level.ts";
import { listenForGestures } from "../../../ui/canvas/gestures.ts";
import { pointOn } from "../../../ui/canvas/stage.ts";
import { cellUnder, EASY_CELL } from "../layout.ts";
import type { Play } from "../play.ts";

/** A tap on cells smaller than this could mean any of several, so it zooms in instead. */
const UNTAPPABLE_CELL = 15;

/** Returns the way to stop. */
export function listenToPointers(canvas: HTMLCanvasElement, play: Play): () => void {
  const { viewport, display, session } = play;
  const isLocked = (): boolean => !viewport.zoomable.peek() && !viewport.isCutOff.peek();
  const cellAt = (event: PointerEvent): Cell =>
    cellUnder(viewport.layout.peek(), pointOn(canvas, event));

  function pick(event: PointerEvent): void {
    play.show({ cursor: undefined });
    play.pick(cellAt(event));
  }

  const listening = new AbortController();
  listenForGestures(canvas, viewport, {
    isLocked,
    press(event): void {
      // Where a press can mean nothing else, it need not wait for the release.
      if (isLocked() && event.button === 0) pick(event);
    },
    tap(event): void {
      const { scale } = viewport.layout.peek();
      if (event.pointerType !== "touch" || scale >= UNTAPPABLE_CELL) pick(event);
      else viewport.zoomBy(EASY_CELL / scale, pointOn(canvas, event));
    },
    hover(event): void {
      const hovered = event && !session.watching ? play.tileAt(cellAt(event)) : undefined;
      canvas.classList.toggle("over-tile", hovered !== undefined);
      if (hovered !== display.hovered) play.show({ hovered });
    },
  }, listening.signal);
  return () => listening.abort();
}
