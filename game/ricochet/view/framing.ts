/** Where a room goes on a canvas. */
import { isTouchScreen, type ScreenPoint, type Size } from "../../ui/canvas/stage.ts";
import type { Point, RicochetLevel } from "../things/things.ts";
import type { Area } from "./art/backdrop.ts";
import { FRAME } from "./art/buildings.ts";
import type { Pen } from "./art/pen.ts";

export interface Framing {
  /** CSS pixels to a metre. */
  scale: number;
  /** All that the canvas shows. */
  shown: Area;
  /** Whether the room lies on its side, to fill an upright phone. */
  turned: boolean;
}

/** How much ground shows under the floor, in metres. */
export const GROUND = 0.9;

/** Whichever way up it is held. */
export function isPhone(): boolean {
  return isTouchScreen() && Math.min(innerWidth, innerHeight) <= 600;
}

/** Whether a room fills an upright screen better when it is laid on its side. */
export function isWide({ size: [width, height] }: RicochetLevel): boolean {
  return width > height * 1.25;
}

export function frameRoom(
  { size: [width, height] }: RicochetLevel,
  size: Size,
  turned = false,
): Framing {
  const [across, down] = turned ? [size.height, size.width] : [size.width, size.height];
  const scale = Math.min(across / (width + FRAME * 2), down / (height + FRAME + GROUND));
  const left = (width - across / scale) / 2;
  const bottom = (height + FRAME - GROUND - down / scale) / 2;
  const shown = { left, right: left + across / scale, bottom, top: bottom + down / scale };
  return { scale, shown, turned };
}

/** Makes a pen that draws in CSS pixels draw in the room's metres. */
export function enterRoom(pen: Pen, { scale, shown, turned }: Framing): void {
  if (turned) pen.transform(0, scale, scale, 0, -shown.bottom * scale, -shown.left * scale);
  else pen.transform(scale, 0, 0, -scale, -shown.left * scale, shown.top * scale);
}

export function pointInRoom({ scale, shown, turned }: Framing, { x, y }: ScreenPoint): Point {
  return turned
    ? { x: shown.left + y / scale, y: shown.bottom + x / scale }
    : { x: shown.left + x / scale, y: shown.top - y / scale };
}

export function pointOnCanvas({ scale, shown, turned }: Framing, { x, y }: Point): ScreenPoint {
  return turned
    ? { x: (y - shown.bottom) * scale, y: (x - shown.left) * scale }
    : { x: (x - shown.left) * scale, y: (shown.top - y) * scale };
}
