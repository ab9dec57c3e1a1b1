/** What is wrong with a level, as far as can be told without playing it. */
import { clamp } from "../core/clamp.ts";
import type { Fix, Problem } from "../core/level.ts";
import { type Message, message } from "../core/message.ts";
import { areNear, gapBetween, type Shape, shapeOf } from "./physics/shapes.ts";
import { isBandit, isHero, isWall, kindOf } from "./things/kinds.ts";
import { isInRoom, type Point, type RicochetLevel, type Thing } from "./things/things.ts";

type Found = Problem<RicochetLevel>;

/** Things may sink this far into each other, as they do when they have settled. */
export const OVERLAP = 0.03;
/** Past this many of a kind, more of them would only bury the other problems. */
const MOST_LISTED = 20;

export function problems(level: RicochetLevel): Found[] {
  const shapes = level.objects.map(shapeOf);
  return [
    ...castProblems(level),
    ...edgeProblems(level, shapes).slice(0, MOST_LISTED),
    ...overlaps(shapes),
    ...parProblems(level),
  ];
}

export function nameOf(thing: Pick<Thing, "type">): Message {
  return message(kindOf(thing).name);
}

function castProblems({ objects }: RicochetLevel): Found[] {
  const found: Found[] = [];
  const error = { severity: "error", path: "objects" } as const;
  const heroes = objects.flatMap((thing, index) => isHero(thing) ? [index] : []);
  if (heroes.length === 0) found.push({ ...error, message: message("ricochet.noHero") });
  if (heroes.length > 1) {
    const kept = objects.filter((thing, index) => !isHero(thing) || index === heroes[0]);
    found.push({
      ...error,
      message: message("ricochet.manyHeroes", { count: heroes.length }),
      items: heroes,
      fix: { label: message("ricochet.keepFirstHero"), changes: { objects: kept } },
    });
  }
  if (!objects.some(isBandit)) {
    found.push({ ...error, message: message("ricochet.noBandit") });
  }
  return found;
}

/** A thing is outside the room when its centre is. Walls alone may reach past the edges. */
function edgeProblems(level: RicochetLevel, shapes: Shape[]): Found[] {
  const [width, height] = level.size;
  const errors: Found[] = [];
  const warnings: Found[] = [];
  shapes.forEach((shape, index) => {
    const { x, y, reachX, reachY } = shape;
    const outside = !isInRoom(shape, level.size);
    const past = Math.max(reachX - x, x + reachX - width, reachY - y, y + reachY - height);
    if (!outside && (isWall(shape) || past <= OVERLAP)) return;
    (outside ? errors : warnings).push({
      severity: outside ? "error" : "warning",
      path: `objects[${index}]`,
      message: message(outside ? "ricochet.outside" : "ricochet.pastEdge", {
        thing: nameOf(shape),
      }),
      items: [index],
      fix: moveInside(level, index, shape),
    });
  });
  return [...errors, ...warnings];
}

function moveInside(level: RicochetLevel, index: number, shape: Shape): Fix<RicochetLevel> {
  const thing = { ...level.objects[index], ...placeInside(level, shape) };
  return {
    label: message("ricochet.moveInside"),
    changes: { objects: level.objects.with(index, thing) },
  };
}

/** The nearest place where all of a shape is in the room, or as much of it as can be. */
function placeInside({ size }: RicochetLevel, shape: Shape): Point {
  const fit = (centre: number, reach: number, side: number): number =>
    reach * 2 > side ? side / 2 : Math.round(clamp(centre, reach, side - reach) * 1000) / 1000;
  return { x: fit(shape.x, shape.reachX, size[0]), y: fit(shape.y, shape.reachY, size[1]) };
}

/** Walls may overlap each other: that is how shapes are built. */
function overlaps(shapes: Shape[]): Found[] {
  const found: Found[] = [];
  for (const [index, shape] of shapes.entries()) {
    if (isWall(shape)) continue;
    const other = shapes.findIndex((other, at) =>
      (at < index || isWall(other)) && areNear(shape, other, 0) &&
      gapBetween(shape, other).size < -OVERLAP
    );
    if (other < 0) continue;
    found.push({
      severity: "warning",
      path: `objects[${index}]`,
      message: message("ricochet.overlap", { thing: nameOf(shape), other: nameOf(shapes[other]) }),
      items: [index, other],
    });
    if (found.length === MOST_LISTED) break;
  }
  return found;
}

function parProblems({ par, bullets }: RicochetLevel): Found[] {
  if (par <= bullets) return [];
  return [{
    severity: "warning",
    path: "par",
    message: message("ricochet.parOverBullets", { par, bullets }),
    fix: { label: message("ricochet.setPar", { par: bullets }), changes: { par: bullets } },
  }];
}
