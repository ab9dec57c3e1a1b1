/** Pulls what is being placed or dragged onto the grid, and then against nearby surfaces. */
import { roomOf } from "../../../game/ricochet/physics/room.ts";
import {
  areNear,
  type Gap,
  gapBetween,
  type Shape,
  shapeOf,
} from "../../../game/ricochet/physics/shapes.ts";
import {
  type Point,
  type RicochetLevel,
  type Thing,
} from "../../../game/ricochet/things/things.ts";
import { between, moved } from "../../../game/ricochet/physics/trig.ts";
import { isFitting, isFixture, isWall } from "../../../game/ricochet/things/kinds.ts";
import { editingOf } from "./editing.ts";
import { isTether, tidy } from "./ends.ts";
import { hullOf, shifted } from "./transforms.ts";

export const GRID = 0.25;

export interface Snapping {
  grid: boolean;
  /** What there is to snap against; nothing when that is off. */
  solids: Shape[];
  /** How far a surface pulls, in metres. */
  reach: number;
}

export const NO_SNAPPING: Snapping = { grid: false, solids: [], reach: 0 };

/** The room's edges and `others`. */
export function solidsOf(level: RicochetLevel, others: Thing[]): Shape[] {
  return [
    ...roomOf({ ...level, objects: [] }).walls,
    ...others.filter((thing) => !isFitting(thing)).map(shapeOf),
  ];
}

/** To the grid or, without it, to the centimetre. */
export function snapLength(value: number, { grid }: Snapping): number {
  const step = grid ? GRID : 0.01;
  return tidy(Math.round(value / step) * step);
}

export function snapPoint({ x, y }: Point, snapping: Snapping): Point {
  const dot = shapeOf({ type: "wall", x, y, w: 0, h: 0, angle: 0 });
  const pulled = againstSurfaces(dot, snapping, { x: 0, y: 0 });
  return {
    x: pulled.x === x ? snapLength(x, snapping) : tidy(pulled.x),
    y: pulled.y === y ? snapLength(y, snapping) : tidy(pulled.y),
  };
}

export function snapThings(things: Thing[], snapping: Snapping): Thing[] {
  const bodies = things.filter((thing) => !isTether(thing));
  if (bodies.length === 0) {
    return shifted(things, between(things[0], snapPoint(things[0], snapping)));
  }
  const hull = hullOf(bodies);
  // What snaps to the grid is an upright box's corner, a tilted box's centre, or else the feet.
  const tilted = hull.angle % 90 !== 0;
  const left = !tilted && (bodies.length > 1 || editingOf(bodies[0]).resizes === "freely")
    ? hull.reachX
    : 0;
  const down = tilted ? 0 : hull.reachY;
  const x = snapLength(hull.x - left, snapping) + left;
  const y = snapLength(hull.y - down, snapping) + down;
  // Walls may sink into each other, but other things are lifted out of what they are dropped in.
  const depth = isWall(hull) || isFixture(hull)
    ? { x: 0, y: 0 }
    : { x: hull.reachX, y: hull.reachY };
  return shifted(things, between(hull, againstSurfaces({ ...hull, x, y }, snapping, depth)));
}

/** Rests a shape on the nearest surface above or below it, and then the nearest beside it. */
function againstSurfaces(shape: Shape, { solids, reach }: Snapping, depth: Point): Point {
  for (const axis of ["y", "x"] as const) {
    let best: Gap | undefined;
    for (const solid of solids.filter((solid) => areNear(solid, shape, reach))) {
      const gap = gapBetween(solid, shape);
      const along = Math.abs(gap.normal.y) >= Math.abs(gap.normal.x) ? "y" : "x";
      const inRange = gap.size <= reach && gap.size >= -reach - depth[axis];
      if (along === axis && inRange && gap.size < (best?.size ?? Infinity)) best = gap;
    }
    if (best) shape = { ...shape, ...moved(shape, best.normal, -best.size) };
  }
  return shape;
}
