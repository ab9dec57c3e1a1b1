/** Where a room goes on a canvas. */
import type { Camera } from "../../ui/canvas/camera.ts";
import { isTouchScreen, type Size } from "../../ui/canvas/stage.ts";
import type { RicochetLevel } from "../things/things.ts";
import { FRAME } from "./art/buildings.ts";
import type { Area } from "./places/place.ts";

/** A camera whose unit is a metre. */
export interface Framing extends Camera {
  /** All that the canvas shows. */
  shown: Area;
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
  const origin = turned
    ? { x: -bottom * scale, y: -left * scale }
    : { x: -left * scale, y: shown.top * scale };
  return { scale, origin, yUp: true, turned, shown };
}
