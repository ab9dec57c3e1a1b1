/** A camera that shows the whole level until the user zooms or pans. */
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { clamp } from "../../core/clamp.ts";
import { type Camera, panned, zoomed } from "./camera.ts";
import type { ScreenPoint, Size } from "./stage.ts";

/** What differs from one canvas to another. The functions may read signals. */
export interface ViewportRules {
  /** The camera that shows all of the level. */
  whole(size: Size): Camera;
  /** Corrects a camera that the user has moved, so that the level cannot get lost. */
  confine(camera: Camera, size: Size, whole: Camera): Camera;
  /** The least scale, as a share of the whole level's. */
  minZoom: number;
  maxScale: number;
  /** Gives the nearest scale that draws well. */
  snap?(scale: number): number;
}

export interface Viewport {
  camera: ReadonlySignal<Camera>;
  whole: ReadonlySignal<Camera>;
  /** False once the user has zoomed or panned. */
  fits: ReadonlySignal<boolean>;
  /** 1 when the level just fits. */
  zoom: ReadonlySignal<number>;
  size: Signal<Size>;
  /** Follows the canvas. The same size again changes nothing. */
  resize(size: Size): void;
  fit(): void;
  moveTo(camera: Camera): void;
  /** Zooms about `pivot`, or else the middle of the canvas. */
  zoomBy(factor: number, pivot?: ScreenPoint): void;
  panBy(right: number, down: number): void;
}

export const ZOOM_STEP = 1.4;

export function createViewport(rules: ViewportRules): Viewport {
  const { snap = (scale) => scale } = rules;
  const size = signal<Size>({ width: 0, height: 0 });
  const chosen = signal<Camera>();
  const whole = computed(() => rules.whole(size.value));
  const camera = computed(() =>
    chosen.value ? rules.confine(chosen.value, size.value, whole.value) : whole.value
  );
  /** The scale before snapping, without which a slow pinch would never add up to a step. */
  let exactScale = 0;

  return {
    camera,
    whole,
    size,
    zoom: computed(() => camera.value.scale / whole.value.scale),
    fits: computed(() => !chosen.value),
    resize({ width, height }): void {
      const known = size.peek();
      if (known.width !== width || known.height !== height) size.value = { width, height };
    },
    fit: () => chosen.value = undefined,
    moveTo: (next) => chosen.value = next,
    zoomBy(factor, pivot = { x: size.peek().width / 2, y: size.peek().height / 2 }): void {
      const { scale } = camera.peek();
      const from = snap(exactScale) === scale ? exactScale : scale;
      exactScale = clamp(from * factor, whole.peek().scale * rules.minZoom, rules.maxScale);
      chosen.value = zoomed(camera.peek(), snap(exactScale), pivot);
    },
    panBy: (right, down) => chosen.value = panned(camera.peek(), right, down),
  };
}
