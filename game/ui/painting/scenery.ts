/** What the backdrops of all places are built from. */
import { seededRandom } from "../../core/random.ts";
import type { Pen } from "../canvas/shapes.ts";
import type { Size } from "../canvas/stage.ts";
import { box, fade, fill, oval, type Paint } from "./paint.ts";

export type Layer = (pen: Pen, scene: Size) => void;

/**
 * Paints layers from the farthest to the nearest. Whatever its shape, a scene has the area of 100
 * by 100 units: a phone's is about 70 by 142, and a desktop's 131 by 76. So a layer fixes its things
 * to an edge or a corner, and they keep their share of any screen. The foot fades to `shade`, which
 * keeps the bar's words readable.
 */
export function backdrop(shade: string, layers: Layer[]): Layer {
  return (pen, size) => {
    const unit = Math.sqrt(size.width * size.height) / 100;
    const [width, height] = [size.width / unit, size.height / unit];
    pen.save();
    pen.scale(unit, unit);
    pen.clip(new Path2D(`M0 0H${width}V${height}H0`));
    for (const layer of layers) layer(pen, { width, height });
    const foot = fade(pen, height * 0.74, height, [`${shade}00`, `${shade}55`, `${shade}cc`]);
    box(pen, foot, [0, 0, width, height]);
    pen.restore();
  };
}

/** `colour` has six digits. */
export function glow(pen: Pen, colour: string, [x, y, radius, strength = 1]: number[]): void {
  const light = pen.createRadialGradient(x, y, 0, x, y, radius);
  ["ff", "80", "38", "10", "00"].forEach((alpha, step) =>
    light.addColorStop(step / 4, colour + alpha)
  );
  pen.globalAlpha = strength;
  oval(pen, light, [x, y, radius]);
  pen.globalAlpha = 1;
}

/** Fills all that lies under a skyline. */
export function land(pen: Pen, paint: Paint, scene: Size, topAt: (x: number) => number): void {
  let path = `M0 ${scene.height}`;
  for (let x = 0; x < scene.width + 1; x += 0.5) path += `L${x} ${topAt(x)}`;
  fill(pen, paint, `${path}V${scene.height}`);
}

/** Calls `paint` with three numbers from 0 to 1, `count` times: the same ones for the same seed. */
export function scatter(
  seed: number,
  count: number,
  paint: (across: number, down: number, size: number, index: number) => void,
): void {
  const random = seededRandom(seed);
  for (let index = 0; index < count; index++) paint(random(), random(), random(), index);
}

export function stars(pen: Pen, { width, height }: Size): void {
  scatter(1, 130, (x, y, size) => {
    pen.globalAlpha = (1 - y) * (0.4 + 0.6 * size);
    oval(pen, "#fff", [x * width, y * height, 0.07 + 0.2 * size ** 3]);
  });
  pen.globalAlpha = 1;
}

/** A flat-bottomed cloud, 24 wide, that stands on the origin. */
export const CLOUD = "M-12 0a3 3 0 0 1 4-3a4.5 4.5 0 0 1 8.5-2a3.5 3.5 0 0 1 6 2q5-.5 5.5 3Z";

/** Shafts of light from a point. `angle` is clockwise from straight down. */
export function rays(pen: Pen, colour: string, [x, y, length, angle, spread]: number[]): void {
  const light = fade(pen, y, y + length, [`${colour}30`, `${colour}14`, `${colour}00`]);
  const reach = (turn: number): string => `${x - Math.tan(turn) * length} ${y + length}`;
  scatter(5, 8, (shift, _, size, index) => {
    const from = angle + spread * ((index + shift * 0.6) / 8 - 0.5);
    fill(pen, light, `M${x} ${y}L${reach(from)} ${reach(from + spread * (0.03 + size * 0.06))}`);
  });
}
