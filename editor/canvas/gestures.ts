/** Sorts pointer events into pans and pinches, which move the camera, and drags for the tools. */
import { leaveKeyboardWithPage } from "../../game/ui/controls/button.tsx";
import { isTaken } from "../../game/ui/input/keys.ts";
import { pointOn, type ScreenPoint } from "../../game/ui/canvas/stage.ts";
import { toWorld, type WorldPoint } from "./camera.ts";
import { createEdgeScroll } from "./edge_scroll.ts";
import type { Viewport } from "./viewport.ts";
import { listenForWheel } from "./wheel.ts";

export interface Pointer {
  screen: ScreenPoint;
  world: WorldPoint;
  /** A finger, which needs larger targets. */
  touch: boolean;
  /** The right button, or a pen's eraser. */
  secondary: boolean;
  shift: boolean;
  alt: boolean;
  /** Ctrl or Cmd. */
  command: boolean;
}

/** What a tool does from a press to its release. Either `end` or `cancel` is called, once. */
export interface Drag {
  move(pointer: Pointer): void;
  end(pointer: Pointer): void;
  /** On a second finger, on Escape, or when the browser takes the pointer: leave no trace. */
  cancel(): void;
}

export interface PointerHandlers {
  /** Without a `Drag` in return, the press pans. */
  press(pointer: Pointer): Drag | undefined;
  /** A mouse or pen with no button down; nothing once it leaves. */
  hover(pointer?: Pointer): void;
}

const MIDDLE_BUTTON = 1;
const SECONDARY_BUTTONS = [2, 5];

/** While Space is held or a pan goes on, the element has `data-panning`, for its cursor. */
export function listenForGestures(
  element: HTMLElement,
  viewport: Viewport,
  handlers: PointerHandlers,
  signal: AbortSignal,
): void {
  /** The pointers that are down. Unless there is a `tool` drag, they move the camera. */
  const down = new Map<number, ScreenPoint>();
  let tool: { drag: Drag; secondary: boolean; touch: boolean; release(): void } | undefined;
  let spaceHeld = false;
  const edgeScroll = createEdgeScroll(viewport);

  function read(event: PointerEvent): Pointer {
    const screen = pointOn(element, event);
    return {
      screen,
      world: toWorld(viewport.camera.peek(), screen),
      touch: event.pointerType === "touch",
      secondary: tool?.secondary ?? SECONDARY_BUTTONS.includes(event.button),
      shift: event.shiftKey,
      alt: event.altKey,
      command: event.ctrlKey || event.metaKey,
    };
  }

  function finishDrag(pointer?: Pointer): void {
    const finished = tool;
    tool = undefined;
    edgeScroll.stop();
    if (pointer) finished?.drag.end(pointer);
    else finished?.drag.cancel();
    finished?.release();
  }

  function abandon(): void {
    finishDrag();
    down.clear();
    showPanning();
  }

  function showPanning(): void {
    if (down.size > 0 && !tool) element.dataset.panning = "now";
    else if (spaceHeld) element.dataset.panning = "ready";
    else delete element.dataset.panning;
  }

  function press(event: PointerEvent): void {
    // A hand that rests on the screen while a pen draws is no pinch.
    if (tool && !tool.touch) return;
    finishDrag();
    const pointer = read(event);
    element.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pointer.screen);
    handlers.hover();
    if (down.size === 1 && !spaceHeld && event.button !== MIDDLE_BUTTON) {
      const drag = handlers.press(pointer);
      const { secondary, touch } = pointer;
      if (drag) tool = { drag, secondary, touch, release: viewport.hold() };
    }
    // A finger does not move the focus as a click does, and a field would keep the screen keyboard.
    if (pointer.touch) leaveKeyboardWithPage(event);
    showPanning();
  }

  function move(event: PointerEvent): void {
    if (!down.has(event.pointerId)) {
      if (down.size === 0 && event.pointerType !== "touch") handlers.hover(read(event));
      return;
    }
    const before = spread([...down.values()]);
    down.set(event.pointerId, pointOn(element, event));
    if (tool) {
      // The places passed between two frames keep a fast curve from turning into a chord.
      const passed = event.getCoalescedEvents?.() ?? [];
      for (const step of passed.length > 0 ? passed : [event]) tool.drag.move(read(step));
      edgeScroll.follow(pointOn(element, event), () => tool?.drag.move(read(event)));
      return;
    }
    const after = spread([...down.values()]);
    viewport.panBy(after.middle.x - before.middle.x, after.middle.y - before.middle.y);
    if (before.reach && after.reach) viewport.zoomBy(after.reach / before.reach, after.middle);
  }

  function lift(event: PointerEvent): void {
    if (!down.delete(event.pointerId)) return;
    finishDrag(event.type === "pointerup" ? read(event) : undefined);
    showPanning();
  }

  function onKey(event: KeyboardEvent): void {
    if (event.type === "keydown" && event.key === "Escape" && tool) {
      event.stopPropagation();
      abandon();
    }
    if (event.key !== " ") return;
    spaceHeld = event.type === "keydown" && !isTaken(event);
    showPanning();
  }

  element.addEventListener("pointerdown", press, { signal });
  element.addEventListener("pointermove", move, { signal });
  element.addEventListener("pointerup", lift, { signal });
  element.addEventListener("pointercancel", lift, { signal });
  element.addEventListener("pointerleave", () => handlers.hover(), { signal });
  element.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  element.addEventListener("mousedown", (event) => {
    // The middle button would start the browser's own scrolling.
    if (event.button === MIDDLE_BUTTON) event.preventDefault();
  }, { signal });
  // Otherwise Chrome takes a quick stroke for a fling, and swallows the next tap to stop it.
  element.addEventListener("touchmove", (event) => event.preventDefault(), {
    signal,
    passive: false,
  });
  addEventListener("keydown", onKey, { signal, capture: true });
  addEventListener("keyup", onKey, { signal, capture: true });
  addEventListener("blur", () => {
    spaceHeld = false;
    showPanning();
  }, { signal });
  signal.addEventListener("abort", abandon);
  listenForWheel(element, viewport, signal);
}

/** The middle of the first two points, and how far apart they are. */
function spread([first, second = first]: ScreenPoint[]): { middle: ScreenPoint; reach: number } {
  return {
    middle: { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 },
    reach: Math.hypot(first.x - second.x, first.y - second.y),
  };
}
