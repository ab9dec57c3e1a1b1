/** One finger on the field: drag to slide or lower, tap to turn, flick to drop or hold. */
import type { ActionName } from "../../types.ts";

export interface GestureTarget {
  move(action: ActionName): void;
  /** In CSS pixels. */
  cellSize(): number;
  /** Changes when another piece comes into play, which ends the gesture. */
  pieceInPlay(): unknown;
}

interface Drag {
  pointer: number;
  piece: unknown;
  /** Where it began, and how far the piece has followed it. */
  start: { x: number; y: number };
  followed: { x: number; y: number };
  recent: { x: number; y: number; time: number }[];
  moved: boolean;
}

const TAP_PIXELS = 10;
const SMALLEST_STRIDE = 16;
const FLICK_PIXELS = 36;
const FLICK_MS = 90;

/** Returns the way to stop. */
export function listenForGestures(surface: HTMLElement, target: GestureTarget): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let drag: Drag | undefined;

  function dragOf({ pointerId }: PointerEvent): Drag | undefined {
    return drag?.pointer === pointerId && drag.piece === target.pieceInPlay() ? drag : undefined;
  }

  surface.addEventListener("pointerdown", (event) => {
    // A click is more often meant to bring the window forward than to turn a piece.
    if (event.pointerType === "mouse") return;
    surface.setPointerCapture(event.pointerId);
    const start = { x: event.clientX, y: event.clientY };
    drag = {
      pointer: event.pointerId,
      piece: target.pieceInPlay(),
      start,
      followed: { ...start },
      recent: [{ ...start, time: event.timeStamp }],
      moved: false,
    };
  }, { signal });

  surface.addEventListener("pointermove", (event) => {
    const current = dragOf(event);
    if (current) follow(current, event, target);
  }, { signal });

  surface.addEventListener("pointerup", (event) => {
    const action = dragOf(event) && endingOf(drag!, event);
    if (drag?.pointer === event.pointerId) drag = undefined;
    if (action) target.move(action);
  }, { signal });
  return () => listening.abort();
}

function follow(drag: Drag, event: PointerEvent, target: GestureTarget): void {
  const { clientX: x, clientY: y, timeStamp: time } = event;
  const { start, followed } = drag;
  const stride = Math.max(SMALLEST_STRIDE, target.cellSize());
  drag.moved ||= Math.hypot(x - start.x, y - start.y) > TAP_PIXELS;
  drag.recent = [...drag.recent.filter((past) => time - past.time <= FLICK_MS), { x, y, time }];
  // Each step resets the other axis, so that a thumb's arc does not slide a piece that it lowers.
  if (Math.abs(x - followed.x) > Math.abs(y - followed.y)) {
    while (Math.abs(x - followed.x) >= stride) {
      target.move(x > followed.x ? "right" : "left");
      Object.assign(followed, { x: followed.x + Math.sign(x - followed.x) * stride, y });
    }
  } else {
    while (Math.abs(y - followed.y) >= stride) {
      if (y > followed.y) target.move("soft");
      Object.assign(followed, { x, y: followed.y + Math.sign(y - followed.y) * stride });
    }
  }
}

function endingOf({ moved, recent }: Drag, event: PointerEvent): ActionName | undefined {
  if (!moved) return "cw";
  const earlier = recent.find(({ time }) => event.timeStamp - time <= FLICK_MS);
  if (!earlier) return;
  const down = event.clientY - earlier.y;
  const across = Math.abs(event.clientX - earlier.x);
  if (Math.abs(down) >= Math.max(FLICK_PIXELS, across)) return down > 0 ? "hard" : "hold";
}
