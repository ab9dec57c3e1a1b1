/** The editor's viewport: it leaves room for handles, and follows a level whose size changes. */
import { signal } from "@preact/signals";
import { Maximize, ZoomIn, ZoomOut } from "lucide-preact";
import { clamp } from "../../game/core/clamp.ts";
import {
  type Camera,
  fitted,
  hiddenParts,
  keepingInSight,
  type Margins,
  revealing,
  toScreen,
  type WorldBox,
  type WorldPoint,
} from "../../game/ui/canvas/camera.ts";
import * as shared from "../../game/ui/canvas/viewport.ts";
import type { UiAction } from "../../game/ui/input/actions.ts";

export interface ViewportOptions {
  /** The whole level. It may read signals. */
  bounds(): WorldBox;
  yUp: boolean;
  /** The most pixels to a unit that fitting gives, and that zooming gives. */
  maxFitScale: number;
  maxScale: number;
}

export interface Viewport extends shared.Viewport {
  /** Pans only as far as that brings more of the level into view. Returns whether it moved. */
  uncover(right: number, down: number): boolean;
  /** Brings a box into view, if it is not there already. */
  reveal(box: WorldBox): void;
  /** Keeps a zoomed or panned picture still when the world's origin moves to a point. */
  moveOrigin(to: WorldPoint): void;
  /** Keeps the camera from following the bounds, until the function it returns is called. */
  hold(): () => void;
}

const MIN_ZOOM = 0.25;
const GRIP = 60;
/** Room for handles all round, and for the zoom buttons below. */
const MARGINS: Margins = { top: 32, right: 28, bottom: 76, left: 28 };

export function createViewport(options: ViewportOptions): Viewport {
  const held = signal<Camera>();
  const largest = { scale: options.maxFitScale, origin: { x: 0, y: 0 }, yUp: options.yUp };
  const viewport = shared.createViewport({
    whole: (size) => held.value ?? fitted(largest, options.bounds(), size, MARGINS),
    confine: (camera, size) => keepingInSight(camera, options.bounds(), size, GRIP),
    minZoom: MIN_ZOOM,
    maxScale: options.maxScale,
  });
  const { camera, size, fits, moveTo } = viewport;

  return {
    ...viewport,
    uncover(right, down): boolean {
      if (fits.peek()) return false;
      const room = hiddenParts(camera.peek(), options.bounds(), size.peek(), MARGINS);
      const [x, y] = [clamp(right, -room.right, room.left), clamp(down, -room.bottom, room.top)];
      if (!x && !y) return false;
      viewport.panBy(x, y);
      return true;
    },
    reveal(box): void {
      if (!fits.peek()) moveTo(revealing(camera.peek(), box, size.peek(), MARGINS));
    },
    moveOrigin(to): void {
      if (!fits.peek()) moveTo({ ...camera.peek(), origin: toScreen(camera.peek(), to) });
    },
    hold(): () => void {
      held.value = viewport.whole.peek();
      return () => held.value = undefined;
    },
  };
}

/** For a workspace's `actions`. The keys work with Ctrl or Cmd too, in place of the browser's zoom. */
export function viewportActions(
  viewport: Viewport,
): Record<"zoomIn" | "zoomOut" | "fit" | "pan", UiAction> {
  const zoom = { repeats: true, help: { keys: "+ −", label: "grid.keyZoom" } } as const;
  return {
    zoomIn: {
      ...zoom,
      label: "grid.zoomIn",
      icon: ZoomIn,
      key: ["+", "=", "Ctrl++", "Ctrl+="],
      run: () => viewport.zoomBy(shared.ZOOM_STEP),
    },
    zoomOut: {
      ...zoom,
      label: "grid.zoomOut",
      icon: ZoomOut,
      key: ["-", "Ctrl+-"],
      run: () => viewport.zoomBy(1 / shared.ZOOM_STEP),
    },
    fit: { label: "grid.fit", icon: Maximize, key: ["0", "Ctrl+0"], run: viewport.fit },
    // `gestures.ts` watches this key, since it is held and not pressed.
    pan: { label: "grid.keyPan", key: "Space" },
  };
}
