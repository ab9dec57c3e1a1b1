/** The way on for a player who is stuck. */
import type { Move } from "../../core/moves.ts";
import type { Search } from "../../core/search.ts";
import type { Scene } from "../physics/scene.ts";
import type { RicochetLevel } from "../things/things.ts";
import { budgetFor, findLines } from "./lines.ts";
import { provenShots, shotsOf } from "./shots.ts";
import { canGoOn, isWon, oneRun, openingOf, type Shot, tryShots, winsFrom } from "./trial.ts";

export interface Hint {
  /** The rest of a win. */
  shots: Shot[];
  /** Whether they are for a new attempt, as no way was found to win this one. */
  afresh: boolean;
}

/** A player is waiting, so the search for a way on from a spoilt attempt is cut short. */
const RESCUE_BUDGET = 1_200_000;

export function* hint(level: RicochetLevel, moves: Move[]): Search<Hint | undefined> {
  const opening = yield* openingOf(level, oneRun());
  const stored = level.solution ? yield* provenShots(opening, level.solution, oneRun()) : [];
  const proven = stored.length > 0 && (yield* winsFrom(opening, stored, oneRun())) ? stored : [];
  const made = yield* shotsOf(level, moves, oneRun());
  if (made.length > 0) {
    const scene = yield* tryShots(opening, made, oneRun());
    const shots = canGoOn(scene) ? yield* wayOn(scene, proven) : [];
    if (shots.length > 0) return { shots, afresh: false };
  }
  const shots = proven.length > 0
    ? proven
    : (yield* findLines(opening, level.par, budgetFor(level))).at(-1)?.shots ?? [];
  if (shots.length === 0) return;
  // A room that is lost by waiting must be shot into at once.
  if (opening.stirring) shots[0] = { after: 0, ...shots[0] };
  return { shots, afresh: made.length > 0 };
}

/** The shortest end of the proof that still wins from a scene, or else a line found from there. */
function* wayOn(scene: Scene, proven: Shot[]): Search<Shot[]> {
  const budget = { spent: 0, total: RESCUE_BUDGET };
  for (let first = proven.length - 1; first >= 0 && budget.spent < budget.total / 2; first--) {
    const shots = [{ aim: proven[first].aim }, ...proven.slice(first + 1)];
    const end = yield* tryShots(scene, shots, budget);
    // Out of their order, fewer shots may do.
    if (isWon(end)) return shots.slice(0, end.fired - scene.fired);
  }
  return (yield* findLines(scene, Infinity, budget)).at(-1)?.shots ?? [];
}
