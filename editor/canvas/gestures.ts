/** Hands presses and drags to a workspace's tools, in the level's own units. */
import { toWorld, type WorldPoint } from "../../game/ui/canvas/camera.ts";
import { type Drag as DragOf, listenForGestures } from "../../game/ui/canvas/gestures.ts";
import { pointOn, type ScreenPoint } from "../../game/ui/canvas/stage.ts";
import { leaveKeyboardWithPage } from "../../game/ui/controls/button.tsx";
import { shortcutsOf } from "../../game/ui/input/key_names.ts";
import { isTaken } from "../../game/ui/input/keys.ts";
import { createEdgeScroll } from "./edge_scroll.ts";
import type { Viewport } from "./viewport.ts";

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

/** What a tool does from a press to its release. Escape cancels it too. */
export type Drag = DragOf<Pointer>;

export interface PointerHandlers {
  /** Without a `Drag` in return, the press pans. */
  press(pointer: Pointer): Drag | undefined;
  /** A mouse or pen with no button down; nothing once it leaves. */
  hover(pointer?: Pointer): void;
}

const SECONDARY_BUTTONS = [2, 5];

/** While Space is held or a pan goes on, the element has `data-panning`, for its cursor. */
export function listenForTools(
  element: HTMLElement,
  viewport: Viewport,
  tools: PointerHandlers,
  signal: AbortSignal,
): void {
  const edgeScroll = createEdgeScroll(viewport);
  let dragging = false;
  let panning = false;
  let spaceHeld = false;

  /** Only the event that began a drag says which button it is made with. */
  function read(event: PointerEvent, first = event): Pointer {
    const screen = pointOn(element, event);
    return {
      screen,
      world: toWorld(viewport.camera.peek(), screen),
      touch: event.pointerType === "touch",
      secondary: SECONDARY_BUTTONS.includes(first.button),
      shift: event.shiftKey,
      alt: event.altKey,
      command: event.ctrlKey || event.metaKey,
    };
  }

  function press(first: PointerEvent): DragOf | undefined {
    const drag = spaceHeld ? undefined : tools.press(read(first));
    // A finger does not move the focus as a click does, and a field would keep the screen keyboard.
    if (first.pointerType === "touch") leaveKeyboardWithPage(first);
    if (!drag) return;
    const release = viewport.hold();
    dragging = true;
    function finish(event?: PointerEvent): void {
      dragging = false;
      edgeScroll.stop();
      if (event) drag!.end(read(event, first));
      else drag!.cancel();
      release();
    }
    return {
      move(event): void {
        const follow = (): void => drag.move(read(event, first));
        follow();
        edgeScroll.follow(pointOn(element, event), follow);
      },
      end: finish,
      cancel: finish,
    };
  }

  function showCursor(): void {
    if (panning || spaceHeld) element.dataset.panning = panning ? "now" : "ready";
    else delete element.dataset.panning;
  }

  const cancel = listenForGestures(element, viewport, {
    press,
    hover: (event) => tools.hover(event && read(event)),
    panning(active): void {
      panning = active;
      showCursor();
    },
  }, signal);

  function onKey(event: KeyboardEvent): void {
    const is = (key: string): boolean => shortcutsOf(event).some((name) => name.endsWith(key));
    if (event.type === "keydown" && dragging && is("Escape")) {
      event.stopPropagation();
      cancel();
    }
    if (!is("Space")) return;
    spaceHeld = event.type === "keydown" && !isTaken(event);
    showCursor();
  }

  element.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  addEventListener("keydown", onKey, { signal, capture: true });
  addEventListener("keyup", onKey, { signal, capture: true });
  addEventListener("blur", () => {
    spaceHeld = false;
    showCursor();
  }, { signal });
}
