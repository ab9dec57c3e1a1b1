/** Scrolls a level that is cut off by the canvas, while a drag is held at or past that edge. */
import type { ScreenPoint } from "../../game/ui/canvas/stage.ts";
import type { Viewport } from "./viewport.ts";

/** A phone's canvas ends with its screen, so scrolling starts this many pixels inside the edge. */
const BAND = 14;
/** In pixels a millisecond, reached when the pointer is `FULL_SPEED_AT` pixels into the band. */
const TOP_SPEED = 0.8;
const FULL_SPEED_AT = 50;
/** A stalled frame must not throw the level far. */
const LONGEST_FRAME_MS = 50;

export interface EdgeScroll {
  /** `onScroll` is called after each step, since the pointer is then over another place. */
  follow(point: ScreenPoint, onScroll: () => void): void;
  stop(): void;
}

export function createEdgeScroll(viewport: Viewport): EdgeScroll {
  let frame = 0;
  let lastStep: number | undefined;

  function follow(point: ScreenPoint, onScroll: () => void): void {
    cancelAnimationFrame(frame);
    const { width, height } = viewport.size.peek();
    const [right, down] = [speedAt(point.x, width), speedAt(point.y, height)];
    if (!right && !down) return stop();
    frame = requestAnimationFrame((now) => {
      const elapsed = Math.min(LONGEST_FRAME_MS, now - (lastStep ?? now - 16));
      lastStep = now;
      if (!viewport.uncover(right * elapsed, down * elapsed)) return stop();
      onScroll();
      follow(point, onScroll);
    });
  }

  function stop(): void {
    cancelAnimationFrame(frame);
    lastStep = undefined;
  }

  return { follow, stop };
}

/** How fast the level moves along one axis: away from the edge that the pointer is at. */
function speedAt(place: number, length: number): number {
  const depth = (past: number): number => Math.min(1, Math.max(0, past + BAND) / FULL_SPEED_AT);
  return TOP_SPEED * (depth(-place) - depth(place - length));
}
