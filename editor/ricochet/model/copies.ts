/** Where duplicated and pasted things go. */
import { areNear, gapBetween, type Shape, shapeOf } from "../../../game/ricochet/physics/shapes.ts";
import { lengthOf, ORIGIN } from "../../../game/ricochet/physics/trig.ts";
import { OVERLAP } from "../../../game/ricochet/problems.ts";
import {
  isInRoom,
  type Point,
  type RicochetLevel,
  type Thing,
} from "../../../game/ricochet/things/things.ts";
import { isTether } from "./ends.ts";
import { hullOf, keptInRoom, shifted } from "./transforms.ts";

/** Of the places on each grid, only the nearest this many are tried. */
const MOST_TRIED = 300;

/**
 * Copies go where the things were or, if their originals are there, to the nearest free place in
 * the room. With no free place they may overlap other things, but never the originals.
 */
export function placeCopies(
  { size, objects }: RicochetLevel,
  things: Thing[],
): Thing[] | undefined {
  const start = keptInRoom(shifted(things, ORIGIN), size);
  const placeOf = ({ type, x, y }: Thing): string => `${type} ${x} ${y}`;
  const places = new Set([...things, ...start].map(placeOf));
  const originals = objects.filter((thing) => places.has(placeOf(thing))).map(shapeOf);
  if (originals.length === 0) return start;

  const bodies = start.filter((thing) => !isTether(thing));
  const shapes = (bodies.length > 0 ? bodies : start).map(shapeOf);
  // What the originals overlap, as walls do, the copies may overlap too.
  const others = objects.filter((thing) => !isTether(thing)).map(shapeOf).filter((other) =>
    !overlapsAny(other, shapes)
  );
  const hull = hullOf(start);
  const [across, up] = [hull.reachX, hull.reachY].map((reach) =>
    Math.max(1, Math.ceil(reach * 2 - 0.001))
  );
  const offsets = [...offsetsOf(hull, size, across, up), ...offsetsOf(hull, size, 0.5, 0.5)];
  const clearOf = (obstacles: Shape[]): Point | undefined =>
    offsets.find(({ x, y }) =>
      shapes.every((shape) => {
        const copy = { ...shape, x: shape.x + x, y: shape.y + y };
        return isInRoom(copy, size) && !overlapsAny(copy, obstacles);
      })
    );
  const offset = clearOf([...originals, ...others]) ?? clearOf(originals);
  return offset && shifted(start, offset);
}

function overlapsAny(shape: Shape, others: Shape[]): boolean {
  // A thing thinner than the allowed overlap must still not lie on its like.
  const depth = Math.min(OVERLAP, shape.halfW, shape.halfH);
  return others.some((other) => areNear(shape, other, 0) && gapBetween(shape, other).size < -depth);
}

/** The moves on a grid that take a box no further out of the room. Sideways ones come first. */
function offsetsOf(hull: Shape, size: RicochetLevel["size"], across: number, up: number): Point[] {
  const steps = (centre: number, reach: number, side: number, step: number): number[] => {
    const count = (room: number): number => Math.floor(Math.max(0, room + 0.001) / step);
    const [ahead, behind] = [count(side - centre - reach), count(centre - reach)];
    return Array.from({ length: ahead + behind + 1 }, (_, at) => (ahead - at) * step);
  };
  const cost = ({ x, y }: Point): number => lengthOf(x / across, y / up * 8);
  const xs = steps(hull.x, hull.reachX, size[0], across);
  return steps(hull.y, hull.reachY, size[1], up)
    .flatMap((y) => xs.map((x) => ({ x, y })))
    .sort((a, b) => cost(a) - cost(b))
    .slice(1, MOST_TRIED);
}
