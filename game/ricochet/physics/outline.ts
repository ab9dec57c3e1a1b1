/** The outer surface of boxes that touch or overlap, with no seams in it. */
import { clamp } from "../../core/clamp.ts";
import { areNear, cornersOf, crossing, type Shape } from "./shapes.ts";
import type { Point } from "../things/things.ts";
import { between, distance, dot, moved, unit } from "./trig.ts";

/** A flat stretch of surface. Going from `from` to `to`, the solid is on the left. */
export interface Face {
  from: Point;
  to: Point;
  normal: Point;
  /** More than one where flush boxes share it. */
  boxes: Shape[];
}

/** Surfaces this close are flush: a tilted wall's place can only be written down so exactly. */
const FLUSH = 0.001;

export function outlineOf(boxes: Shape[]): Face[] {
  const faces: Face[] = [];
  for (const box of boxes) {
    const others = boxes.filter((other) => other !== box && areNear(box, other, FLUSH * 2));
    const corners = cornersOf(box);
    corners.forEach((from, side) => {
      const to = corners[(side + 1) % 4];
      const along = unit(between(from, to));
      const face = { from, to, normal: { x: along.y, y: -along.x }, boxes: [box] };
      for (const part of uncovered(face, others)) addFace(faces, part);
    });
  }
  return faces;
}

/** The unit vector along a face. */
export function alongFace({ normal }: Face): Point {
  return { x: -normal.y, y: normal.x };
}

export function distanceToFace(face: Face, point: Point): number {
  const along = alongFace(face);
  const at = clamp(dot(between(face.from, point), along), 0, distance(face.from, face.to));
  return distance(moved(face.from, along, at), point);
}

/** The parts of a face that have none of `others` right in front of them. */
function uncovered(face: Face, others: Shape[]): Face[] {
  const { x, y } = moved(face.from, face.normal, FLUSH);
  const along = alongFace(face);
  const length = distance(face.from, face.to);
  const covers = others.flatMap((other) => crossing(other, x, y, along.x, along.y) ?? []);
  const parts: Face[] = [];
  let start = 0;
  covers.sort((a, b) => a.enter - b.enter).push({ enter: length, leave: length });
  for (const { enter, leave } of covers) {
    const end = Math.min(enter, length);
    if (end - start > FLUSH * 1.5) {
      parts.push({
        ...face,
        from: moved(face.from, along, start),
        to: moved(face.from, along, end),
      });
    }
    start = Math.max(start, leave);
  }
  return parts;
}

/** Adds a face, as one with any that it carries on from. */
function addFace(faces: Face[], face: Face): void {
  for (let index = faces.length - 1; index >= 0; index--) {
    const joined = join(faces[index], face);
    if (!joined) continue;
    faces.splice(index, 1);
    face = joined;
  }
  faces.push(face);
}

function join(first: Face, second: Face): Face | undefined {
  if (dot(first.normal, second.normal) < 0.999) return;
  const [from, to] = [between(first.from, second.from), between(first.from, second.to)];
  if (Math.abs(dot(from, first.normal)) > FLUSH || Math.abs(dot(to, first.normal)) > FLUSH) return;
  const along = alongFace(first);
  const [start, end, length] = [dot(from, along), dot(to, along), distance(first.from, first.to)];
  if (start > length + FLUSH || end < -FLUSH) return;
  return {
    from: moved(first.from, along, Math.min(0, start)),
    to: moved(first.from, along, Math.max(length, end)),
    normal: first.normal,
    boxes: [...first.boxes, ...second.boxes],
  };
}
