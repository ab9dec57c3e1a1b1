/** Canvases that are no part of the page. */
import type { Size } from "../canvas/stage.ts";

export function penOf(size: Size): CanvasRenderingContext2D {
  return Object.assign(document.createElement("canvas"), size).getContext("2d")!;
}

export async function pngOf(canvas: HTMLCanvasElement): Promise<Blob> {
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("The browser made no picture.");
  return png;
}
