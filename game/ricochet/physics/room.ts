/** The part of a level that never moves. */
import { alongFace, type Face, outlineOf } from "./outline.ts";
import { type Portal, portalsOf } from "./portals.ts";
import { type Shape, shapeOf } from "./shapes.ts";
import { isWall } from "../things/kinds.ts";
import type { RicochetLevel } from "../things/things.ts";
import { distance, moved } from "./trig.ts";

export interface Room {
  level: RicochetLevel;
  /** The level's walls and sandbags, after the four that stand for the room's edges. */
  walls: Shape[];
  portals: Portal[];
  /** Made on first use by `footingOf`. */
  footing?: Shape[];
}

const EDGE_DEPTH = 8;

export function roomOf(level: RicochetLevel): Room {
  const [width, height] = level.size;
  const wall = (x: number, y: number, w: number, h: number): Shape =>
    shapeOf({ type: "wall", x, y, w, h, angle: 0 });
  const [long, half] = [width + EDGE_DEPTH * 2, EDGE_DEPTH / 2];
  const walls = [
    wall(width / 2, -half, long, EDGE_DEPTH),
    wall(width / 2, height + half, long, EDGE_DEPTH),
    wall(-half, height / 2, EDGE_DEPTH, height),
    wall(width + half, height / 2, EDGE_DEPTH, height),
    ...withoutCopies(level.objects.filter(isWall).map(shapeOf)),
  ];
  return { level, walls, portals: portalsOf(level.objects) };
}

function withoutCopies(walls: Shape[]): Shape[] {
  const placeOf = ({ x, y, halfW, halfH, cos, sin }: Shape): string =>
    [x, y, halfW, halfH, cos, sin].join();
  const seen = new Set<string>();
  return walls.filter((wall) => !seen.has(placeOf(wall)) && seen.add(placeOf(wall)));
}

/** How far under the surface the corners of a seam are put. */
const SUNK = 0.02;

/**
 * The walls as the physics engine gets them. A sliding crate would catch on the seam between flush
 * walls, so those are shrunk, and each flat surface that they share is covered with one slab.
 */
export function footingOf(room: Room): Shape[] {
  if (room.footing) return room.footing;
  const faces = outlineOf(room.walls).filter((face) => facesInto(room.level, face));
  const seamed = new Set(faces.flatMap(({ boxes }) => boxes.length > 1 ? boxes : []));
  return room.footing = [
    ...room.walls.map((wall) =>
      seamed.has(wall) ? { ...wall, halfW: shrunk(wall.halfW), halfH: shrunk(wall.halfH) } : wall
    ),
    ...faces.filter(({ boxes }) => seamed.has(boxes[0])).map(slabUnder),
  ];
}

function facesInto({ size: [width, height] }: RicochetLevel, face: Face): boolean {
  const [from, to] = [face.from, face.to].map((end) => moved(end, face.normal, SUNK));
  return Math.max(from.x, to.x) > 0 && Math.min(from.x, to.x) < width &&
    Math.max(from.y, to.y) > 0 && Math.min(from.y, to.y) < height;
}

function shrunk(half: number): number {
  return Math.max(half / 2, half - SUNK);
}

function slabUnder(face: Face): Shape {
  const along = alongFace(face);
  const half = distance(face.from, face.to) / 2;
  const halfH = face.boxes.reduce((least, box) => Math.min(least, box.halfW, box.halfH), 0.5);
  const centre = moved(moved(face.from, along, half), face.normal, -halfH);
  // A slab lies along one side of its first box, so that box's angle serves.
  const [box] = face.boxes;
  const lengthwise = Math.abs(along.x * box.cos + along.y * box.sin) > 0.5;
  const [halfLong, halfDeep] = [shrunk(half), halfH];
  return {
    ...box,
    ...centre,
    halfW: lengthwise ? halfLong : halfDeep,
    halfH: lengthwise ? halfDeep : halfLong,
  };
}
