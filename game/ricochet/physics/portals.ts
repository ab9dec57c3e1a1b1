/** Portals, and which lead to which. */
import type { Thing } from "../things/kinds.ts";
import type { Point } from "../things/things.ts";
import { crossing, type Shape, shapeOf } from "./shapes.ts";

export interface Portal extends Shape {
  /** Its place in the level's `objects`. */
  index: number;
  channel: number;
  /** The place of its partner in the room's `portals`. One with none does nothing. */
  partner?: number;
}

/** A bullet is spent by this pass, so that facing portals cannot keep it for ever. */
export const LAST_PASS = 20;

export interface Pass {
  entry: Portal;
  exit: Portal;
  /** How much of the way lies before it. */
  share: number;
}

/** The first portal that a way enters. One that it starts more than `slack` inside does not count. */
export function firstPortal(
  portals: Portal[],
  from: Point,
  way: Point,
  slack: number,
): Pass | undefined {
  let first: Pass | undefined;
  for (const entry of portals) {
    const span = crossing(entry, from.x, from.y, way.x, way.y);
    if (!span || entry.partner === undefined || span.enter < -slack) continue;
    if (span.enter > (first?.share ?? 1)) continue;
    first = { entry, exit: portals[entry.partner], share: Math.max(0, span.enter) };
  }
  return first;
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
