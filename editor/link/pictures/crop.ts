/** A square on a photo, which never leaves it. */
import { clamp } from "../../../game/core/clamp.ts";
import type { Size } from "../../../game/ui/canvas/stage.ts";
import type { Crop } from "../../../game/ui/pictures/photo.ts";

export const MAX_ZOOM = 6;

/** 1 for the largest square. */
export function zoomOf(photo: Size, crop: Crop): number {
  return Math.min(photo.width, photo.height) / crop.width;
}

export function shifted(photo: Size, crop: Crop, across: number, down: number): Crop {
  return {
    ...crop,
    x: clamp(crop.x + across, 0, photo.width - crop.width),
    y: clamp(crop.y + down, 0, photo.height - crop.height),
  };
}

/** About its middle. */
export function zoomed(photo: Size, crop: Crop, zoom: number): Crop {
  const side = Math.min(photo.width, photo.height) / clamp(zoom, 1, MAX_ZOOM);
  const inward = (crop.width - side) / 2;
  return shifted(photo, { ...crop, width: side, height: side }, inward, inward);
}
