/** What holds things up and covers them. Each piece starts at x = 0 and is `width` wide. */
import { oneOf } from "../../core/generator.ts";
import type { Random } from "../../core/random.ts";
import type { Thing } from "../things/things.ts";
import { BEAM, block, metres, strut, wall } from "./parts.ts";

/** Something built, and how far up it reaches. */
export interface Built {
  things: Thing[];
  height: number;
}

function deck(width: number, top: number): Thing {
  return wall(0, top - BEAM, width, top);
}

function legs(width: number, top: number): Thing[] {
  return [wall(0.2, 0, 0.5, top - BEAM), wall(width - 0.5, 0, width - 0.2, top - BEAM)];
}

export function trestle(width: number, top: number): Thing[] {
  const tiers = Math.max(1, Math.round(top / Math.max(3, width)));
  const [left, right, rise] = [0.4, width - 0.4, top / tiers];
  const braces = Array.from({ length: tiers }, (_, tier) => {
    const [low, high] = [tier * rise + 0.05, (tier + 1) * rise - BEAM];
    const tie = tier > 0 ? [wall(left, tier * rise - BEAM, right, tier * rise)] : [];
    return [strut(left, low, right, high), strut(left, high, right, low), ...tie];
  });
  return [...braces.flat(), ...legs(width, top), deck(width, top)];
}

function stilts(width: number, top: number): Thing[] {
  const [knee, under] = [Math.min(1.2, width / 2 - 0.5), top - 0.2];
  return [
    strut(0.35, under - knee, 0.35 + knee, under),
    strut(width - 0.35, under - knee, width - 0.35 - knee, under),
    ...legs(width, top),
    deck(width, top),
  ];
}

function pier(width: number, top: number): Thing[] {
  return [wall(0.2, 0, width - 0.2, top - BEAM), deck(width, top)];
}

function arch(width: number, top: number): Thing[] {
  const lintel = top - 1.2;
  return [
    wall(0.2, 0, 1.1, lintel),
    wall(width - 1.1, 0, width - 0.2, lintel),
    wall(0.2, lintel, width - 0.2, top - BEAM),
    deck(width, top),
  ];
}

function terrace(width: number, top: number): Thing[] {
  return [wall(0, 0, width, top)];
}

/** Carries a floor at `top` from the ground. */
export function foundation(random: Random, width: number, top: number): Thing[] {
  if (top === 0) return [];
  if (top < 1.2) return terrace(width, top);
  if (top < 2) return oneOf(random, [terrace, pier])(width, top);
  const airy = [trestle, trestle, top < 5.5 ? stilts : trestle, width > 3.4 ? arch : pier];
  return oneOf(random, top * width > 22 ? airy : [...airy, pier])(width, top);
}

/** How far a ledge's bracket reaches below its floor. */
export const BRACKET = 1.8;

/** Carries a floor at `top` from a wall on its right. */
export function ledge(width: number, top: number): Thing[] {
  const reach = Math.min(width * 0.65, 3);
  return [strut(width - reach, top - 0.2, width, top - BRACKET, 0.22), deck(width, top)];
}

function gable(width: number, eaves: number, rise: number): Thing[] {
  const [foot, ridge] = [eaves + 0.15, eaves + rise];
  return [
    ...width > 3.5 ? [wall(width / 2 - 0.1, foot, width / 2 + 0.1, ridge)] : [],
    strut(0.15, foot, width / 2 + 0.05, ridge, 0.26),
    strut(width / 2 - 0.05, ridge, width - 0.15, foot, 0.26),
  ];
}

function battlements(width: number, floor: number): Thing[] {
  const count = Math.max(2, Math.round(width / 1.5));
  const side = width / (count * 2 - 1);
  return Array.from(
    { length: count },
    (_, at) => wall(at * 2 * side, floor + 0.6, (at * 2 + 1) * side, floor + 1.25),
  );
}

/** A roof whose underside is at `eaves`. */
export function roof(random: Random, width: number, eaves: number): Built {
  const [top, rise] = [eaves + BEAM, metres(random, width * 0.24, width * 0.34)];
  const beam = wall(0, eaves, width, top);
  const pitched = { things: [...gable(width, eaves, rise), beam], height: eaves + rise + 0.2 };
  const leanTo = [
    wall(width - 0.45, top, width - 0.2, top + 1),
    strut(0.2, eaves + 0.15, width - 0.1, top + 1, 0.24),
  ];
  return oneOf(random, [
    pitched,
    pitched,
    { things: [...leanTo, beam], height: top + 1.1 },
    { things: [beam, block("sandbag", 0.2, top, width - 0.2, top + 0.7)], height: top + 0.7 },
    {
      things: [wall(0, eaves, width, eaves + 0.6), ...battlements(width, eaves)],
      height: eaves + 1.25,
    },
  ]);
}

function truss(width: number, top: number, depth: number): Thing[] {
  const bays = 2 * Math.round(width / 3.4);
  const [bay, low] = [width / bays, top - depth + 0.15];
  const web = Array.from(
    { length: bays },
    (_, at) => strut(at * bay, at % 2 ? top : low, (at + 1) * bay, at % 2 ? low : top, 0.16),
  );
  return [...web, wall(0, top - depth, width, top - depth + BEAM)];
}

/** What spans a room under its `top`. It takes up at most `depth`. */
export function ceiling(random: Random, width: number, top: number, depth: number): Thing[] {
  const knees = [strut(0, top - depth, depth, top), strut(width - depth, top, width, top - depth)];
  const rafters = [
    strut(0, top - depth, width / 2, top - 0.1, BEAM),
    strut(width / 2, top - 0.1, width, top - depth, BEAM),
  ];
  return oneOf(random, [
    truss(width, top, Math.min(depth, 1.3)),
    truss(width, top, 1),
    knees,
    knees,
    rafters,
    [block("sandbag", 0, top - 0.7, width, top)],
  ]);
}
