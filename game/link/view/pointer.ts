/** Play by mouse and touch. On a board that zooms, a drag pans and two fingers pinch. */
import { pointOn, type ScreenPoint } from "../../ui/canvas/stage.ts";
import { cellUnder, EASY_CELL } from "./layout.ts";
import type { Play } from "./play.ts";

/** How far a press may wander and still be a tap. */
const TAP_SLOP = 8;
/** A tap on cells smaller than this could mean any of several, so it zooms in instead. */
const UNTAPPABLE_CELL = 15;

/** Returns the way to stop. */
export function listenToPointers(canvas: HTMLCanvasElement, play: Play): () => void {
  const { camera, scene, session } = play;
  const pressed = new Map<number, ScreenPoint>();
  /** Where the only pointer went down, until it turns out to be a drag. */
  let tap: ScreenPoint | undefined;

  function pick(point: ScreenPoint): void {
    play.show({ cursor: undefined });
    play.pick(cellUnder(camera.layout.peek(), point));
  }

  function hover(point?: ScreenPoint): void {
    const live = point && !session.watching;
    const hovered = live ? play.tileAt(cellUnder(camera.layout.peek(), point)) : undefined;
    canvas.classList.toggle("over-tile", hovered !== undefined);
    if (hovered !== scene.hovered) play.show({ hovered });
  }

  function onDown(event: PointerEvent): void {
    if (event.button !== 0) return;
    const point = pointOn(canvas, event);
    // Where a press can mean nothing else, it need not wait for the release.
    if (!camera.zoomable.peek()) return pick(point);
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, point);
    tap = pressed.size === 1 ? point : undefined;
  }

  function onMove(event: PointerEvent): void {
    const point = pointOn(canvas, event);
    const last = pressed.get(event.pointerId);
    if (!last) return hover(event.pointerType === "mouse" ? point : undefined);
    if (tap && distance(tap, point) < TAP_SLOP) return;
    tap = undefined;
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    pressed.set(event.pointerId, point);
    camera.pan({ x: (point.x - last.x) / pressed.size, y: (point.y - last.y) / pressed.size });
    if (!other) return;
    const middle = { x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 };
    camera.zoom(distance(point, other) / Math.max(1, distance(last, other)), middle);
  }

  function onUp(event: PointerEvent): void {
    pressed.delete(event.pointerId);
    const { cell } = camera.layout.peek();
    if (tap && event.type === "pointerup") {
      if (event.pointerType !== "touch" || cell >= UNTAPPABLE_CELL) pick(tap);
      else camera.zoom(EASY_CELL / cell, tap);
    }
    tap = undefined;
  }

  function onWheel(event: WheelEvent): void {
    if (!camera.zoomable.peek()) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    camera.zoom(Math.exp(-pixels / 400), pointOn(canvas, event));
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  canvas.addEventListener("pointerdown", onDown, options);
  canvas.addEventListener("pointermove", onMove, options);
  canvas.addEventListener("pointerup", onUp, options);
  canvas.addEventListener("pointercancel", onUp, options);
  canvas.addEventListener("pointerleave", () => hover(), options);
  canvas.addEventListener("wheel", onWheel, options);
  return () => listening.abort();
}

function distance(one: ScreenPoint, other: ScreenPoint): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}
