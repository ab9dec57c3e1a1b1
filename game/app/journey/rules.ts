/** How a journey goes on from stage to stage. */
import { EASIEST, HARDEST, STAGES_A_PLACE, type Wishes } from "../../core/generator.ts";
import type { Outcome } from "../../core/state.ts";
import type { Help } from "../../ui/view.ts";
import type { Journey, Likeness } from "./saved.ts";

const FIRST_LIVES = 5;
export const MOST_LIVES = 6;
/** In lives. */
export const LOSS_COST = 1;
export const MOST_HELP: Help = { hints: 5, shuffles: 3 };
export const NO_HELP: Help = { hints: 0, shuffles: 0 };
/** How many stages back a level is known to have been played. */
export const TRAIL_KEPT = 1000;
/** Each stage goes this share of the remaining way to the hardest, so the climb never ends. */
const CLIMB = 0.06;

/** How a game of a stage ended. */
export interface Ending {
  outcome: Exclude<Outcome, "playing">;
  likeness: Likeness;
  stars: number;
  lives: number;
  score: number;
  /** The free help that was not used, and that which was earned. */
  left: Help;
  earned: Help;
}

export function newJourney(seed: number, upright: boolean, before?: Journey): Journey {
  const best = before?.best ?? { stage: 1, score: 0 };
  const carried = { lives: FIRST_LIVES, score: 0, ...NO_HELP };
  return { at: Date.now(), seed, stage: 1, upright, ...carried, trail: [], best };
}

export function wishesFor(seed: number, stage: number, upright: boolean): Wishes {
  const difficulty = HARDEST - (HARDEST - EASIEST) * (1 - CLIMB) ** (stage - 1);
  // Rounded, since powers differ between engines in their last bits.
  return { seed, stage, upright, difficulty: Math.round(difficulty * 100) / 100 };
}

/** Whether winning this stage leads to a new place, which gives a life. */
function endsPlace(stage: number): boolean {
  return stage % STAGES_A_PLACE === 0;
}

/** A win leads on. A loss costs a life besides those lost in play, and the stage is played again. */
export function afterStage(journey: Journey, ending: Ending, upright: boolean): Journey {
  const { game: _game, ...before } = journey;
  const { likeness, stars, lives, left, earned } = ending;
  if (ending.outcome === "lost") {
    return { ...before, ...left, lives: Math.max(0, lives - LOSS_COST) };
  }
  const [stage, score] = [journey.stage + 1, journey.score + ending.score];
  const gained = helpGained(left, earned);
  return {
    ...before,
    stage,
    score,
    upright,
    lives: Math.min(MOST_LIVES, lives + Number(endsPlace(journey.stage))),
    hints: left.hints + gained.hints,
    shuffles: left.shuffles + gained.shuffles,
    trail: [...journey.trail, { ...likeness, stars }].slice(-TRAIL_KEPT),
    best: bestOf(journey.best, { stage, score }),
  };
}

/** As much of the help that was `earned` as there is room for beside that which is `left`. */
export function helpGained(left: Help, earned: Help): Help {
  return {
    hints: Math.min(earned.hints, MOST_HELP.hints - left.hints),
    shuffles: Math.min(earned.shuffles, MOST_HELP.shuffles - left.shuffles),
  };
}

/** For an import: the journey that is further on and not over, with the best figures of both. */
export function merged(own: Journey | undefined, added: Journey): Journey {
  if (!own) return added;
  const reach = ({ lives, stage }: Journey): number => lives > 0 ? stage : 0;
  const isFurther = reach(added) > reach(own) || (reach(added) === reach(own) && added.at > own.at);
  return { ...isFurther ? added : own, best: bestOf(own.best, added.best) };
}

function bestOf(a: Journey["best"], b: Journey["best"]): Journey["best"] {
  return { stage: Math.max(a.stage, b.stage), score: Math.max(a.score, b.score) };
}
