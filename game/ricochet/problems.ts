/** What is wrong with a level, as far as can be told without playing it. */
import { clamp } from "../core/clamp.ts";
import type { Fix, Problem } from "../core/level.ts";
import { type Message, message } from "../core/message.ts";
import { contraptionProblems } from "./contraption_problems.ts";
import { endsOf, pinsOf } from "./physics/ties.ts";
import { ammoOf } from "./things/ammo.ts";
import { areNear, gapBetween, type Shape, shapeOf } from "./physics/shapes.ts";
import { isBandit, isFitting, isFixture, isHero, isWall, kindOf } from "./things/kinds.ts";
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
    ...overlaps(level, shapes),
    ...firstOf(contraptionProblems(level)),
    ...ammoProblems(level),
    ...parProblems(level),
  ];
}

export function nameOf(thing: Pick<Thing, "type">): Message {
  return message(kindOf(thing).name);
}

function firstOf(all: Iterable<Found>): Found[] {
  const found: Found[] = [];
  for (const problem of all) if (found.push(problem) === MOST_LISTED) break;
  return found;
}

/** Whether a thing may be sunk in walls, in the room's edges and in its like. */
function isBuiltIn(shape: Shape): boolean {
  return isWall(shape) || isFixture(shape) || isFitting(shape);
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

/** A thing is outside the room when its centre is, or an end of a rope. */
function edgeProblems(level: RicochetLevel, shapes: Shape[]): Found[] {
  const [width, height] = level.size;
  const errors: Found[] = [];
  const warnings: Found[] = [];
  shapes.forEach((shape, index) => {
    const { x, y, reachX, reachY } = shape;
    const thing = level.objects[index];
    const outside = (thing.type === "rope" ? endsOf(thing) : [shape]).some((point) =>
      !isInRoom(point, level.size)
    );
    const past = Math.max(reachX - x, x + reachX - width, reachY - y, y + reachY - height);
    if (!outside && (isBuiltIn(shape) || past <= OVERLAP)) return;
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
  const outside = level.objects[index];
  const thing = outside.type === "rope"
    ? ropeInside(level, outside)
    : { ...outside, ...placeInside(level, shape) };
  return {
    label: message("ricochet.moveInside"),
    changes: { objects: level.objects.with(index, thing) },
  };
}

function ropeInside({ size: [width, height] }: RicochetLevel, rope: Thing<"rope">): Thing {
  const [from, to] = endsOf(rope).map(({ x, y }) => ({
    x: clamp(x, 0, width),
    y: clamp(y, 0, height),
  }));
  return { ...rope, ...from, to: [to.x, to.y] };
}

/** The nearest place where all of a shape is in the room, or as much of it as can be. */
function placeInside({ size }: RicochetLevel, shape: Shape): Point {
  const fit = (centre: number, reach: number, side: number): number =>
    reach * 2 > side ? side / 2 : Math.round(clamp(centre, reach, side - reach) * 1000) / 1000;
  return { x: fit(shape.x, shape.reachX, size[0]), y: fit(shape.y, shape.reachY, size[1]) };
}

/** Walls may overlap each other: that is how shapes are built. So may things that a pin joins. */
function overlaps({ objects }: RicochetLevel, shapes: Shape[]): Found[] {
  const hinges = pinsOf(objects).map(({ ties }) => ties.map(({ index }) => index));
  const found: Found[] = [];
  for (const [index, shape] of shapes.entries()) {
    if (isBuiltIn(shape)) continue;
    const other = shapes.findIndex((other, at) =>
      (at < index || isBuiltIn(other)) && areNear(shape, other, 0) && !isFitting(other) &&
      gapBetween(shape, other).size < -OVERLAP && !hinges.some((held) =>
        held.includes(index) && held.includes(at)
      )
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

function ammoProblems(level: RicochetLevel): Found[] {
  const [{ bullets }, count] = [level, ammoOf(level).length];
  if (bullets === count) return [];
  return [{
    severity: "warning",
    path: "bullets",
    message: message("ricochet.bulletsNotAmmo", { bullets, count }),
    fix: { label: message("ricochet.setBullets", { count }), changes: { bullets: count } },
  }];
}

function parProblems(level: RicochetLevel): Found[] {
  const [{ par }, bullets] = [level, ammoOf(level).length];
  if (par <= bullets) return [];
  return [{
    severity: "warning",
    path: "par",
    message: message("ricochet.parOverBullets", { par, bullets }),
    fix: { label: message("ricochet.setPar", { par: bullets }), changes: { par: bullets } },
  }];
}
