/** Rooms written in a line or two, and games played in them. */
import { BLANK } from "../../../editor/ricochet/templates.ts";
import { readEnding } from "../../../game/core/replay.ts";
import type { Move } from "../../../game/core/moves.ts";
import game, { type RicochetState } from "../../../game/ricochet/rules.ts";
import type { RicochetAction, RicochetLevel, Thing } from "../../../game/ricochet/things/things.ts";

await game.ready!();

export const hero = (x: number, y = 0.9): Thing => ({ type: "hero", x, y });
export const bandit = (x: number, y = 0.9): Thing => ({ type: "bandit", x, y });
export const hostage = (x: number, y = 0.9): Thing => ({ type: "hostage", x, y });
export const barrel = (x: number, y = 0.6): Thing => ({ type: "barrel", x, y });
export const ball = (x: number, y: number, r = 0.5): Thing => ({ type: "ball", x, y, r });

export function wall(x: number, y: number, w: number, h: number, angle = 0): Thing {
  return { type: "wall", x, y, w, h, angle };
}

export function crate(x: number, y: number, w = 1, h = 1, angle = 0): Thing {
  return { type: "crate", x, y, w, h, angle };
}

export function room(objects: Thing[], fields: Partial<RicochetLevel> = {}): RicochetLevel {
  return { ...BLANK, objects, ...fields };
}

export function shot(degrees: number, t = 0): Move<RicochetAction> {
  return { t, do: "fire", aim: Math.round(degrees * 100) };
}

/** The state once the moves have played out. */
export function ending(level: RicochetLevel, ...moves: Move<RicochetAction>[]): RicochetState {
  return readEnding(game, { format: 1, level, seed: 0, moves }, ({ state }) => state);
}

/** The only bullet that reaches the pit is spent on the way, but the ball on the ledge rolls in. */
export const BALL_AND_LEDGE = room([
  hero(3),
  wall(21.8, 7.75, 2.4, 0.5),
  ball(22.4, 8.8, 0.8),
  bandit(24.6),
  wall(22.8, 2.5, 0.4, 5),
  wall(25.7, 4.5, 0.4, 9),
], { bounces: 1 });
