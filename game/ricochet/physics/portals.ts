/** Portals, and which lead to which. */
import type { Thing } from "../things/kinds.ts";
import { type Shape, shapeOf } from "./shapes.ts";

export interface Portal extends Shape {
  /** Its place in the level's `objects`. */
  index: number;
  channel: number;
  /** The place of its partner in the room's `portals`. One with none does nothing. */
  partner?: number;
}

/** The first two portals of a channel are its pair. */
export function portalsOf(objects: Thing[]): Portal[] {
  const portals = objects.flatMap((thing, index): Portal[] =>
    thing.type === "portal" ? [{ ...shapeOf(thing), index, channel: thing.channel }] : []
  );
  portals.forEach((portal, at) => {
    const first = portals.findIndex(({ channel }) => channel === portal.channel);
    if (first === at || portals[first].partner !== undefined) return;
    portal.partner = first;
    portals[first].partner = at;
  });
  return portals;
}
