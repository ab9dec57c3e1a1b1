import type { RicochetLevel } from "../../../game/ricochet/things/things.ts";
import { FRAME } from "../../../game/ricochet/view/art/buildings.ts";
import { GROUND } from "../../../game/ricochet/view/framing.ts";
import type { WorldBox } from "../../../game/ui/canvas/camera.ts";
import { createViewport, type Viewport } from "../../canvas/viewport.ts";

/** A room with its frame and the ground under it. */
export function boundsOf([width, height]: RicochetLevel["size"]): WorldBox {
  return { x: -FRAME, y: -GROUND, width: width + FRAME * 2, height: height + FRAME + GROUND };
}

export function createRoomViewport(size: () => RicochetLevel["size"]): Viewport {
  return createViewport({
    bounds: () => boundsOf(size()),
    yUp: true,
    maxFitScale: 80,
    maxScale: 400,
  });
}
