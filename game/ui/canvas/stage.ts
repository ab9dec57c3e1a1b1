/** A canvas that stays sharp at any size and pixel ratio, and draws only when asked to. */
import { buildInfo } from "../page/build_info.ts";
import { hasGraphicsCard } from "./graphics_card.ts";
import type { Painter } from "./painter/painter.ts";

/** In CSS pixels. */
export interface Size {
  width: number;
  height: number;
}

/** A place on a canvas, in CSS pixels from its top left. */
export interface ScreenPoint {
  x: number;
  y: number;
}

/** Draws in CSS pixels. Returns whether anything is still moving. */
export type Draw = (pen: CanvasRenderingContext2D, size: Size, now: number) => boolean | void;

export interface Stage {
  size: Size;
  /** Asks for a frame. */
  invalidate(): void;
  dispose(): void;
}

/** By then the level has loaded, and most players have yet to make a move. */
const PAINTER_AFTER_MS = 1500;

interface StageOptions {
  /** The picture is cleared only by a new size, or when `draw` is given another pen. */
  keeps?: boolean;
  /**
   * Without a graphics card, a worker takes over the painting after a moment. `draw` must
   * then keep to what `painter/recorder.ts` has, and CSS must lay a `.twin` over the canvas.
   */
  animated?: boolean;
  /**
   * For a backdrop, which is shown as a finished picture. Without a graphics card, Chromium would
   * copy a canvas that can still be drawn on whenever anything else on the page changes.
   */
  still?: boolean;
}

/** The canvas takes its size from CSS. */
export function createStage(
  canvas: HTMLCanvasElement,
  draw: Draw,
  { keeps, animated, still }: StageOptions = {},
): Stage {
  const easel = still ? new OffscreenCanvas(0, 0) : undefined;
  const context = (easel ?? canvas).getContext("2d") as CanvasRenderingContext2D;
  const size = { width: canvas.clientWidth, height: canvas.clientHeight };
  const life = new AbortController();
  let request = 0;
  let painter: Painter | undefined;
  if (animated) setTimeout(callPainter, PAINTER_AFTER_MS);

  function paint(): void {
    cancelAnimationFrame(request);
    request = 0;
    if (size.width === 0 || size.height === 0 || painter?.isBehind()) return;
    const width = Math.round(size.width * devicePixelRatio);
    const height = Math.round(size.height * devicePixelRatio);
    if (!painter && (context.canvas.width !== width || context.canvas.height !== height)) {
      Object.assign(context.canvas, { width, height });
    }
    const pen = painter?.pen ?? context;
    if (!keeps) pen.clearRect(0, 0, width, height);
    pen.save();
    pen.scale(width / size.width, height / size.height);
    try {
      if (draw(pen, size, performance.now())) invalidate();
    } finally {
      pen.restore();
      painter?.show(width, height);
      if (easel) {
        canvas.getContext("bitmaprenderer")!.transferFromImageBitmap(easel.transferToImageBitmap());
      }
    }
  }

  function callPainter(): void {
    if (life.signal.aborted || !("painter" in buildInfo().assets) || hasGraphicsCard()) return;
    function use(next?: Painter): void {
      painter = next;
      invalidate();
    }
    import("./painter/painter.ts").then(
      ({ startPainter }) => startPainter(canvas, { use, caughtUp: invalidate }, life.signal),
      // Offline, the page goes on painting by itself.
      () => {},
    );
  }

  function invalidate(): void {
    if (!life.signal.aborted) request ||= requestAnimationFrame(paint);
  }

  // Painting at once, before the browser shows the new size, avoids a stretched frame.
  const observer = new ResizeObserver(([{ contentRect }]) => {
    Object.assign(size, { width: contentRect.width, height: contentRect.height });
    paint();
  });
  observer.observe(canvas);
  // A move to a screen of another pixel ratio changes no CSS size.
  addEventListener("resize", invalidate);

  return {
    size,
    invalidate,
    dispose(): void {
      life.abort();
      cancelAnimationFrame(request);
      observer.disconnect();
      removeEventListener("resize", invalidate);
    },
  };
}

/** Where a pointer or wheel event is on an element. */
export function pointOn(element: Element, event: MouseEvent): ScreenPoint {
  const { left, top } = element.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Whether the screen is worked by finger, so that help should speak of gestures and not of keys. */
export function isTouchScreen(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}
