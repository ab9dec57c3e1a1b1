/** Turns a plan into moves under the real rules, at a pace that can be followed by eye. */
import { moveTimeFor, stepsBy, timeOfStep } from "../../core/clock.ts";
import { recordProof, runFault } from "../../core/replay.ts";
import type { Proof } from "../../core/moves.ts";
import { advanceRun, playMove, type Run, startRun } from "../../core/run.ts";
import type { Search } from "../../core/search.ts";
import { fall, isOverdue } from "../field/falling.ts";
import type { Piece } from "../field/pieces.ts";
import rules from "../rules.ts";
import { type BlocksState, speedOf } from "../state.ts";
import { type ActionName, type BlocksAction, type BlocksLevel, optionsOf } from "../types.ts";
import { pieceAt, type Placement } from "./placements.ts";
import { type Destination, findRoute } from "./route.ts";

type BlocksRun = Run<BlocksState, BlocksAction>;

/** Steps between moves. The first that beats the clock is used; the last always does. */
const PACES = [8, 4, 2, 0];

/** The wait before each move, as a multiple of the pace. */
const WAITS: Record<ActionName, number> = {
  hold: 3,
  undo: 3,
  cw: 2,
  ccw: 2,
  flip: 2,
  left: 1,
  right: 1,
  soft: 0.25,
  hard: 2,
};

/** Nothing if the plan takes more moves than a replay may hold. */
export function* perform(
  level: BlocksLevel,
  seed: number,
  plan: Placement[],
): Search<Proof | undefined> {
  const { flip, counts } = optionsOf(level);
  for (const pace of PACES) {
    const run = startRun(rules, level, { seed });
    for (const [index, placement] of plan.entries()) {
      if (run.state.outcome !== "playing") break;
      const byTurn = counts === "spins" && placement.turnedIn === true;
      place(run, { target: pieceAt(placement), flip, byTurn }, pace);
      run.state.events.length = 0;
      yield index / plan.length;
    }
    if (!runFault(run)) return recordProof(run);
  }
}

function place(run: BlocksRun, destination: Destination, pace: number): void {
  const { state } = run;
  if (state.falling.piece.kind !== destination.target.kind) {
    const steps = WAITS.hold * pace;
    play(run, "hold", pieceAfter(state, steps) ? steps : 0);
  }
  let route = findRoute(state.field, state.falling.piece, destination) ?? [];
  while (route.length > 0 && state.outcome === "playing") {
    const steps = Math.ceil(WAITS[route[0]] * pace);
    const later = pieceAfter(state, steps);
    const laterRoute = later === state.falling.piece
      ? route
      : later && findRoute(state.field, later, destination);
    // Where waiting would let the piece lock or fall out of reach, the move is made at once.
    const canWait = laterRoute !== undefined && laterRoute.length <= route.length;
    const [move, ...rest] = canWait ? laterRoute : route;
    play(run, move, canWait ? steps : 0);
    route = rest;
  }
}

/** Where the piece will be if it is left alone, unless its lock delay runs out. */
function pieceAfter(state: BlocksState, steps: number): Piece | undefined {
  const falling = { ...state.falling };
  for (let step = 0; step < steps; step++) if (fall(falling, state.field, speedOf(state))) return;
  return isOverdue(falling) ? undefined : falling.piece;
}

function play(run: BlocksRun, move: ActionName, stepsFromNow: number): void {
  const step = stepsBy(run.state.time) + stepsFromNow;
  advanceRun(run, timeOfStep(step));
  if (run.state.outcome === "playing") playMove(run, { t: moveTimeFor(step), do: move });
}
