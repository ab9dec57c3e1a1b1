/** A canvas that stays sharp at any size and pixel ratio, and draws only when asked to. */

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
export type Draw = (context: CanvasRenderingContext2D, size: Size, now: number) => boolean | void;

export interface Stage {
  size: Size;
  /** Asks for a frame. */
  invalidate(): void;
  dispose(): void;
}

/** The canvas takes its size from CSS. One that `keeps` its picture is cleared only by a new size. */
export function createStage(canvas: HTMLCanvasElement, draw: Draw, { keeps = false } = {}): Stage {
  const context = canvas.getContext("2d")!;
  const size = { width: canvas.clientWidth, height: canvas.clientHeight };
  let request = 0;
  let disposed = false;

  function paint(): void {
    cancelAnimationFrame(request);
    request = 0;
    if (size.width === 0 || size.height === 0) return;
    const width = Math.round(size.width * devicePixelRatio);
    const height = Math.round(size.height * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    if (!keeps) context.clearRect(0, 0, width, height);
    context.save();
    context.scale(width / size.width, height / size.height);
    try {
      if (draw(context, size, performance.now())) invalidate();
    } finally {
      context.restore();
    }
  }

  function invalidate(): void {
    if (!disposed) request ||= requestAnimationFrame(paint);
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
      disposed = true;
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
