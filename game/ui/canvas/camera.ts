/** Which part of a level a canvas shows, and how large. */
import { clamp } from "../../core/clamp.ts";
import type { Box, Pen } from "./shapes.ts";
import type { ScreenPoint, Size } from "./stage.ts";

/** A place in a level, in its own units. As a pair, it cannot be taken for a `ScreenPoint`. */
export type WorldPoint = readonly [x: number, y: number];

/** `x` and `y` are the least of each, whichever way y runs. */
export interface WorldBox {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Camera {
  /** CSS pixels to a unit of the world. */
  scale: number;
  /** Where the world's origin is shown. */
  origin: ScreenPoint;
  yUp: boolean;
  /** A quarter turn clockwise, which lets a wide level fill an upright phone. */
  turned?: boolean;
}

/** Pixels to keep clear at each edge of the canvas. */
export interface Margins {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

export function toScreen({ scale, origin, yUp, turned }: Camera, [x, y]: WorldPoint): ScreenPoint {
  const [right, down] = [x * scale, (yUp ? -y : y) * scale];
  return { x: origin.x + (turned ? -down : right), y: origin.y + (turned ? right : down) };
}

export function toWorld({ scale, origin, yUp, turned }: Camera, { x, y }: ScreenPoint): WorldPoint {
  const [from, to] = turned ? [x, origin.x] : [origin.y, y];
  return [(turned ? y - origin.y : x - origin.x) / scale, (yUp ? from - to : to - from) / scale];
}

/** A box as it is shown. */
export function boxOnScreen(camera: Camera, { x, y, width, height }: WorldBox): Box {
  const { scale, yUp, turned = false } = camera;
  const corner = toScreen(camera, [x, yUp === turned ? y : y + height]);
  const [across, down] = turned ? [height, width] : [width, height];
  return { ...corner, width: across * scale, height: down * scale };
}

/** Makes a pen that draws in CSS pixels draw in the world's units. */
export function applyCamera(pen: Pen, { scale, origin, yUp, turned }: Camera): void {
  const down = yUp ? -scale : scale;
  if (turned) pen.transform(0, scale, -down, 0, origin.x, origin.y);
  else pen.transform(scale, 0, 0, down, origin.x, origin.y);
}

export function panned(camera: Camera, right: number, down: number): Camera {
  return { ...camera, origin: { x: camera.origin.x + right, y: camera.origin.y + down } };
}

/** Changes the scale and keeps what is at `pivot` there. */
export function zoomed(camera: Camera, scale: number, pivot: ScreenPoint): Camera {
  const factor = scale / camera.scale;
  const x = pivot.x + (camera.origin.x - pivot.x) * factor;
  const y = pivot.y + (camera.origin.y - pivot.y) * factor;
  return { ...camera, scale, origin: { x, y } };
}

/** Centres a box between the margins, as large as it fits but no larger than `camera` shows it. */
export function fitted(camera: Camera, box: WorldBox, size: Size, margins: Margins): Camera {
  const width = Math.max(1, size.width - margins.left - margins.right);
  const height = Math.max(1, size.height - margins.top - margins.bottom);
  const [across, down] = camera.turned ? [box.height, box.width] : [box.width, box.height];
  const scale = Math.min(camera.scale, width / across, height / down);
  const scaled = { ...camera, scale };
  const centre = toScreen(scaled, [box.x + box.width / 2, box.y + box.height / 2]);
  return panned(scaled, margins.left + width / 2 - centre.x, margins.top + height / 2 - centre.y);
}

/** The least change that shows all of a box between the margins. */
export function revealing(camera: Camera, box: WorldBox, size: Size, margins: Margins): Camera {
  const whole = fitted(camera, box, size, margins);
  if (whole.scale < camera.scale) return whole;
  const { x, y, width, height } = boxOnScreen(camera, box);
  return panned(
    camera,
    clamp(x, margins.left, size.width - margins.right - width) - x,
    clamp(y, margins.top, size.height - margins.bottom - height) - y,
  );
}

/** By how many whole pixels a box reaches past each margin. */
export function hiddenParts(camera: Camera, box: WorldBox, size: Size, margins: Margins): Margins {
  const { x, y, width, height } = boxOnScreen(camera, box);
  const past = (pixels: number): number => Math.max(0, Math.floor(pixels));
  return {
    top: past(margins.top - y),
    right: past(x + width + margins.right - size.width),
    bottom: past(y + height + margins.bottom - size.height),
    left: past(margins.left - x),
  };
}

/** Stops a pan where only `grip` pixels of a box are left on screen, so it cannot get lost. */
export function keepingInSight(camera: Camera, box: WorldBox, size: Size, grip: number): Camera {
  const { x, y, width, height } = boxOnScreen(camera, box);
  return panned(
    camera,
    clamp(x, Math.min(0, grip - width), size.width - Math.min(grip, width)) - x,
    clamp(y, Math.min(0, grip - height), size.height - Math.min(grip, height)) - y,
  );
}
