import type { Size } from "../../../../ui/canvas/stage.ts";
import { penOf } from "../../../../ui/pictures/canvas.ts";
import type { LiveGameProps } from "../../player_props.ts";
import { tintOf } from "../tint.ts";

export interface PlacePicture {
  canvas: HTMLCanvasElement;
  tint: string;
}

/** The level in its place, with `scale` pixels to each unit of `size`. */
export function placePicture(
  { view, theme, attempt }: LiveGameProps,
  size: Size,
  scale: number,
): PlacePicture {
  const pen = penOf({ width: size.width * scale, height: size.height * scale });
  pen.scale(scale, scale);
  view.drawPicture(pen, attempt.level, size, theme);
  return { canvas: pen.canvas, tint: tintOf(pen.canvas) };
}
