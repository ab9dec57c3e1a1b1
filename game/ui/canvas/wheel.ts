import { pointOn } from "./stage.ts";
import { clamp } from "../../core/clamp.ts";
import type { Viewport } from "./viewport.ts";

/** What gestures move. */
export type Movable = Pick<Viewport, "panBy" | "zoomBy">;

const LINE_PIXELS = 32;
/** Wheel events closer together than this are one movement of the hand. */
const STREAK_MS = 200;
/** No notch of a mouse wheel is smaller, whereas a swipe on a trackpad starts gently. */
const NOTCH_PIXELS = 4;

/** A mouse wheel and a trackpad pinch zoom; a trackpad swipe, or Shift and the wheel, pans. */
export function listenForWheel(
  element: HTMLElement,
  view: Movable,
  signal: AbortSignal,
  isLocked?: () => boolean,
): void {
  let streak = { until: -Infinity, swipe: false };

  element.addEventListener("wheel", (event) => {
    if (isLocked?.()) return;
    event.preventDefault();
    const unit = event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
    const [across, down] = [event.deltaX * unit, event.deltaY * unit];
    const swipe = event.timeStamp < streak.until
      ? streak.swipe
      : across !== 0 || Math.abs(down) < NOTCH_PIXELS;
    streak = { until: event.timeStamp + STREAK_MS, swipe };

    // Browsers report a trackpad pinch as small turns of the wheel with Ctrl held.
    const pinch = event.ctrlKey || event.metaKey;
    if (!pinch && event.shiftKey) view.panBy(-(across || down), 0);
    else if (!pinch && swipe) view.panBy(-across, -down);
    else view.zoomBy(Math.exp(-clamp(down, -22, 22) / 100), pointOn(element, event));
  }, { passive: false, signal });
}
