/** A camera that shows the whole level until the author zooms or pans. */
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { clamp } from "../../game/core/clamp.ts";
import type { ScreenPoint, Size } from "../../game/ui/canvas/stage.ts";
import type { Shortcut } from "../game_editor.ts";
import {
  type Camera,
  fitted,
  hiddenParts,
  keepingInSight,
  type Margins,
  panned,
  revealing,
  toScreen,
  type WorldBox,
  type WorldPoint,
  zoomed,
} from "./camera.ts";

export interface ViewportOptions {
  /** The whole level. It may read signals. */
  bounds(): WorldBox;
  yUp: boolean;
  /** The most pixels to a unit that fitting gives, and that zooming gives. */
  maxFitScale: number;
  maxScale: number;
}

export interface Viewport {
  camera: ReadonlySignal<Camera>;
  /** 1 when the level just fits. */
  zoom: ReadonlySignal<number>;
  /** False once the author has zoomed or panned. */
  fits: ReadonlySignal<boolean>;
  /** The canvas's size, which `Surface` keeps up to date. */
  size: Signal<Size>;
  fit(): void;
  /** Zooms about `pivot`, or else the middle of the canvas. */
  zoomBy(factor: number, pivot?: ScreenPoint): void;
  panBy(right: number, down: number): void;
  /** Pans only as far as that brings more of the level into view. Returns whether it moved. */
  uncover(right: number, down: number): boolean;
  /** Brings a box into view, if it is not there already. */
  reveal(box: WorldBox): void;
  /** Keeps a zoomed or panned picture still when the world's origin moves to a point. */
  moveOrigin(to: WorldPoint): void;
  /** Keeps the camera from following the bounds, until the function it returns is called. */
  hold(): () => void;
}

export const ZOOM_STEP = 1.4;
const MIN_ZOOM = 0.25;
const GRIP = 60;
/** Room for handles all round, and for the zoom buttons below. */
const MARGINS: Margins = { top: 32, right: 28, bottom: 76, left: 28 };

export function createViewport(options: ViewportOptions): Viewport {
  const size = signal<Size>({ width: 0, height: 0 });
  const chosen = signal<Camera>();
  const held = signal<Camera>();
  const largest = { scale: options.maxFitScale, origin: { x: 0, y: 0 }, yUp: options.yUp };
  const whole = computed(() => fitted(largest, options.bounds(), size.value, MARGINS));
  const inSight = (next: Camera): Camera =>
    keepingInSight(next, options.bounds(), size.value, GRIP);
  const camera = computed(() => chosen.value ? inSight(chosen.value) : held.value ?? whole.value);

  return {
    camera,
    size,
    zoom: computed(() => camera.value.scale / whole.value.scale),
    fits: computed(() => !chosen.value),
    fit: () => chosen.value = undefined,
    zoomBy(factor, pivot = { x: size.peek().width / 2, y: size.peek().height / 2 }): void {
      const least = whole.peek().scale * MIN_ZOOM;
      const scale = clamp(camera.peek().scale * factor, least, options.maxScale);
      chosen.value = zoomed(camera.peek(), scale, pivot);
    },
    panBy: (right, down) => chosen.value = panned(camera.peek(), right, down),
    uncover(right, down): boolean {
      if (!chosen.peek()) return false;
      const room = hiddenParts(camera.peek(), options.bounds(), size.peek(), MARGINS);
      const [x, y] = [clamp(right, -room.right, room.left), clamp(down, -room.bottom, room.top)];
      if (!x && !y) return false;
      chosen.value = panned(camera.peek(), x, y);
      return true;
    },
    reveal(box): void {
      if (chosen.peek()) chosen.value = revealing(camera.peek(), box, size.peek(), MARGINS);
    },
    moveOrigin(to): void {
      if (chosen.peek()) chosen.value = { ...camera.peek(), origin: toScreen(camera.peek(), to) };
    },
    hold(): () => void {
      held.value = camera.peek();
      return () => held.value = undefined;
    },
  };
}

/** Zooms on `+` and `-` and fits on `0`, with Ctrl or Cmd or without. Returns whether it did. */
export function zoomByKey(viewport: Viewport, { key, altKey }: KeyboardEvent): boolean {
  if (altKey) return false;
  if (key === "0") viewport.fit();
  else if (key === "+" || key === "=") viewport.zoomBy(ZOOM_STEP);
  else if (key === "-") viewport.zoomBy(1 / ZOOM_STEP);
  else return false;
  return true;
}

export const VIEWPORT_SHORTCUTS: Shortcut[] = [
  { keys: "+ −", does: "grid.keyZoom" },
  { keys: "Ctrl+0", does: "grid.fit" },
  { keys: "Space", does: "grid.keyPan" },
];
