/** Sorts pointer events into pans and pinches, which move the camera, and taps and drags. */
import { pointOn, type ScreenPoint } from "./stage.ts";
import { listenForWheel, type Movable } from "./wheel.ts";

/** What happens from a press to its release. Either `end` or `cancel` is called, once. */
export interface Drag<Pointer = PointerEvent> {
  move(pointer: Pointer): void;
  end(pointer: Pointer): void;
  /** On a second finger, or when the browser takes the pointer: leave no trace. */
  cancel(): void;
}

export interface GestureHandlers {
  /** The first pointer goes down. Without a `Drag` in return, it pans. */
  press(event: PointerEvent): Drag | void;
  /** A press that could have panned is lifted where it began. */
  tap?(event: PointerEvent): void;
  /** A mouse or pen with no button down; nothing once it leaves. */
  hover(event?: PointerEvent): void;
  /** Hears whether pointers are down to move the camera. */
  panning?(active: boolean): void;
  /** While true, the camera stays, every pointer is a `press`, and the wheel is the page's. */
  isLocked?(): boolean;
}

/** How far a press may wander and still be a tap, in pixels. */
const TAP_SLOP = 8;
const MIDDLE_BUTTON = 1;

/** Listens until `signal` aborts. Returns a function that cancels the gesture under way. */
export function listenForGestures(
  element: HTMLElement,
  viewport: Movable,
  handlers: GestureHandlers,
  signal: AbortSignal,
): () => void {
  /** The pointers that are down. Unless there is a `drag`, they move the camera. */
  const down = new Map<number, ScreenPoint>();
  let drag: Drag | void;
  let byFinger = false;
  let mayBeTap = false;

  function finishDrag(event?: PointerEvent): void {
    const finished = drag;
    drag = undefined;
    if (event) finished?.end(event);
    else finished?.cancel();
  }

  function cancel(): void {
    finishDrag();
    down.clear();
    handlers.panning?.(false);
  }

  function press(event: PointerEvent): void {
    if (handlers.isLocked?.()) return void handlers.press(event);
    // A hand that rests on the screen while a pen draws is no pinch.
    if (drag && !byFinger) return;
    finishDrag();
    element.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pointOn(element, event));
    byFinger = event.pointerType === "touch";
    handlers.hover();
    if (down.size === 1 && event.button !== MIDDLE_BUTTON) drag = handlers.press(event);
    mayBeTap = !!handlers.tap && !drag && down.size === 1 && event.button === 0;
    handlers.panning?.(!drag);
  }

  function move(event: PointerEvent): void {
    const last = down.get(event.pointerId);
    if (!last) {
      if (down.size === 0 && event.pointerType !== "touch") handlers.hover(event);
      return;
    }
    const point = pointOn(element, event);
    if (mayBeTap && spread([last, point]).reach < TAP_SLOP) return;
    mayBeTap = false;
    const before = spread([...down.values()]);
    down.set(event.pointerId, point);
    if (drag) {
      // The places passed between two frames keep a fast curve from turning into a chord.
      const passed = event.getCoalescedEvents?.() ?? [];
      for (const step of passed.length > 0 ? passed : [event]) drag?.move(step);
      return;
    }
    const after = spread([...down.values()]);
    viewport.panBy(after.middle.x - before.middle.x, after.middle.y - before.middle.y);
    if (before.reach && after.reach) viewport.zoomBy(after.reach / before.reach, after.middle);
  }

  function lift(event: PointerEvent): void {
    if (!down.delete(event.pointerId)) return;
    const released = event.type === "pointerup";
    finishDrag(released ? event : undefined);
    if (released && mayBeTap) handlers.tap?.(event);
    handlers.panning?.(down.size > 0);
  }

  const options = { signal, passive: false };
  element.addEventListener("pointerdown", press, options);
  element.addEventListener("pointermove", move, options);
  element.addEventListener("pointerup", lift, options);
  element.addEventListener("pointercancel", lift, options);
  // A release that something else swallowed must not leave its pointer down for good.
  element.addEventListener("lostpointercapture", lift, options);
  element.addEventListener("pointerleave", () => handlers.hover(), options);
  element.addEventListener("mousedown", (event) => {
    // The middle button would start the browser's own scrolling.
    if (event.button === MIDDLE_BUTTON) event.preventDefault();
  }, options);
  // Otherwise Chrome takes a quick stroke for a fling, and swallows the next tap to stop it.
  element.addEventListener("touchmove", (event) => event.preventDefault(), options);
  signal.addEventListener("abort", cancel);
  listenForWheel(element, viewport, signal, handlers.isLocked);
  return cancel;
}

/** The middle of the first two points, and how far apart they are. */
function spread([first, second = first]: ScreenPoint[]): { middle: ScreenPoint; reach: number } {
  return {
    middle: { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 },
    reach: Math.hypot(first.x - second.x, first.y - second.y),
  };
}
