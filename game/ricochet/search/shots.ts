/** Turns a game's moves into the searches' shots, and back. */
import { moveTimeFor, stepAtOrAfter, stepsBy } from "../../core/clock.ts";
import { Refusal } from "../../core/message.ts";
import type { Move, Proof } from "../../core/moves.ts";
import { recordProof } from "../../core/replay.ts";
import { disposeRun, playMove, settleRun, startRun } from "../../core/run.ts";
import type { Search } from "../../core/search.ts";
import { roomOf } from "../physics/room.ts";
import { freeScene, isSettled, type Scene, startScene } from "../physics/scene.ts";
import { fire } from "../physics/step.ts";
import game from "../rules.ts";
import { type RicochetAction, type RicochetLevel, wrapAim } from "../things/things.ts";
import { type Budget, runOn, type Shot, winsFrom } from "./trial.ts";

/** Milliseconds before a shot of a proof, for a watcher to see the aim. */
export const PAUSE = 700;

/** The shots of the last attempt among some moves. Those fired while things moved are timed. */
export function* shotsOf(level: RicochetLevel, moves: Move[], budget: Budget): Search<Shot[]> {
  const retry = moves.findLastIndex((move) => move.do === "retry");
  const scene = startScene(roomOf(level));
  const shots: Shot[] = [];
  let step = stepAtOrAfter(moves[retry]?.t ?? 0);
  try {
    for (const move of moves.slice(retry + 1) as Move<RicochetAction>[]) {
      if (move.do !== "fire" || scene.victim) continue;
      const after = stepAtOrAfter(move.t) - step;
      step += after;
      for (let left = after; left > 0 && !isStill(scene); left--) yield* runOn(scene, 1, budget);
      shots.push(isStill(scene) ? { aim: move.aim } : { aim: move.aim, after });
      fire(scene, move.aim);
    }
  } finally {
    freeScene(scene);
  }
  return shots;
}

function isStill(scene: Scene): boolean {
  return isSettled(scene) && !scene.stirring;
}

/** The shots of a proof, timed only where waiting for the scene to rest would not win. */
export function* provenShots(opening: Scene, proof: Proof, budget: Budget): Search<Shot[]> {
  let shots = yield* shotsOf(opening.room.level, proof.moves, budget);
  for (const [index, { aim, after }] of shots.entries()) {
    if (after === undefined || budget.spent > budget.total) continue;
    const patient = shots.with(index, { aim });
    if (yield* winsFrom(opening, patient, budget)) shots = patient;
  }
  return shots;
}

/**
 * Plays shots in a real game. One that is not timed is fired `pause` ms after the scene rests, or
 * at once without a `pause`. Gives nothing if the game ends before they are all fired.
 */
export function recordShots(
  opening: Scene,
  seed: number,
  shots: Shot[],
  pause: number | undefined,
): Proof | undefined {
  const run = startRun(game, opening.room.level, { seed });
  try {
    for (const [index, { aim, after }] of shots.entries()) {
      const waits = after === undefined && pause !== undefined &&
        !(index === 0 && opening.stirring);
      if (waits) settleRun(run);
      const { time } = run.state;
      const t = waits ? time + pause : moveTimeFor(stepsBy(time) + (after ?? 0));
      playMove(run, { t, do: "fire", aim: wrapAim(aim) });
    }
    settleRun(run);
    return recordProof(run);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  } finally {
    disposeRun(run);
  }
}
