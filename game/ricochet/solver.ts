/** Ricochet's searches. Rays and samples cannot cover every shot, so no level is `unwinnable`. */
import type { Problem } from "../core/level.ts";
import { message } from "../core/message.ts";
import { proofFault } from "../core/replay.ts";
import type { Move } from "../core/moves.ts";
import type { Search } from "../core/search.ts";
import type { Finding, Solver } from "../core/solver.ts";
import { type Hint, hint } from "./search/hint.ts";
import { budgetFor, findLines } from "./search/lines.ts";
import { type Preview, preview } from "./search/preview.ts";
import { roomOf } from "./physics/room.ts";
import game from "./rules.ts";
import { startScene } from "./physics/scene.ts";
import { PAUSE, recordShots } from "./search/shots.ts";
import { study } from "./search/study.ts";
import { isLoose, isPerson, reshaped } from "./things/kinds.ts";
import { isInRoom, type RicochetLevel, type Thing } from "./things/things.ts";
import { isWon, oneRun, openingOf, playOut, untouched } from "./search/trial.ts";

export interface RicochetSolver extends Solver<RicochetLevel> {
  /** The level's objects where they come to rest. */
  settle(level: RicochetLevel): Search<Thing[]>;
  /** One first shot, played out. The level must have a hero. */
  preview(level: RicochetLevel, aim: number): Search<Preview>;
  /** What to do next in a game whose moves so far are `moves`; nothing if no win is known. */
  hint(level: RicochetLevel, moves: Move[]): Search<Hint | undefined>;
}

/** Under a short clock, a proof fires as soon as the scene rests, or even before it does. */
const PAUSES = [PAUSE, 0, undefined];

function* solve(level: RicochetLevel, seed: number): Search<Finding> {
  const budget = budgetFor(level);
  const opening = yield* openingOf(level, budget);
  const lines = yield* findLines(opening, level.par, budget);
  for (const { shots } of lines.toReversed()) {
    for (const pause of PAUSES) {
      const proof = recordShots(opening, seed, shots, pause);
      yield 1;
      if (proof && !proofFault(game, level, proof)) return { verdict: "winnable", proof };
    }
  }
  const reason = message(lines.length > 0 ? "ricochet.foundTooSlow" : "ricochet.foundNoWin");
  return { verdict: "unknown", reason };
}

function* inspect(level: RicochetLevel): Search<Problem<RicochetLevel>[]> {
  const scene = yield* untouched(level, oneRun());
  const dead = scene.bodies.filter((body) => !body.present && isPerson(body));
  if (dead.length === 0) return [];
  const key = scene.victim ? "losesUntouched" : isWon(scene) ? "winsUntouched" : "diesUntouched";
  const items = (scene.victim ? [scene.victim] : dead).map(({ index }) => index);
  return [{ severity: "warning", path: "objects", message: message(`ricochet.${key}`), items }];
}

function* settle(level: RicochetLevel): Search<Thing[]> {
  // Nobody dies, so that everybody lands somewhere.
  const scene = yield* playOut({ ...startScene(roomOf(level)), harmless: true }, oneRun());
  const objects = [...level.objects];
  const round = (value: number): number => Math.round(value * 100) / 100 + 0;
  for (const { index, x, y, angle } of scene.bodies.filter(isLoose)) {
    const thing = objects[index];
    if ((thing.x === x && thing.y === y) || !isInRoom({ x, y }, level.size)) continue;
    const turn = Math.round(angle * 10) / 10 + 0;
    objects[index] = reshaped(thing, { x: round(x), y: round(y), angle: turn });
  }
  return objects;
}

const solver: RicochetSolver = { solve, study, inspect, settle, preview, hint };

export default solver;
