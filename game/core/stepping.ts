import { stepsBy, timeOfStep } from "./clock.ts";
import { spendTime, type State } from "./state.ts";

/**
 * `Game.advance` for a game that steps: takes every 60 Hz step that falls due by `time`, and runs
 * the level's clock beside them for as long as `clockRuns`.
 */
export function advanceInSteps(
  state: State,
  time: number,
  step: () => void,
  clockRuns: () => boolean = () => true,
): void {
  while (state.outcome === "playing" && state.time < time) {
    const stepTime = timeOfStep(stepsBy(state.time) + 1);
    const counted = clockRuns();
    const elapsed = Math.min(
      Math.min(stepTime, time) - state.time,
      counted ? state.timeLeft : Infinity,
    );
    state.time += elapsed;
    if (counted) spendTime(state, elapsed);
    if (state.outcome === "playing" && state.time === stepTime) step();
  }
}
