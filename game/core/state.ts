/** The part of a game in progress that all games share, and the rules that go with it. */
import type { Level } from "./level.ts";
import { type Message, message } from "./message.ts";

export type Outcome = "playing" | "won" | "lost";

/** Something that just happened, for a view to show and sound. The rules never read events. */
export interface GameEvent {
  type: string;
}

export interface State<L extends Level = Level, E extends GameEvent = GameEvent> {
  level: L;
  /** Milliseconds of play so far. */
  time: number;
  /** Milliseconds on the level's clock; `Infinity` without a time limit. */
  timeLeft: number;
  lives: number;
  score: number;
  outcome: Outcome;
  /** Why the game was lost. */
  cause?: Message;
  /** What has happened since the list was last emptied. */
  events: E[];
}

const POINTS_PER_SECOND = 2;
const POINTS_PER_LIFE = 50;

export function startState<L extends Level, E extends GameEvent>(level: L): State<L, E> {
  return {
    level,
    time: 0,
    timeLeft: level.timeLimit ? level.timeLimit * 1000 : Infinity,
    lives: level.lives,
    score: 0,
    outcome: "playing",
    events: [],
  };
}

/** What a win adds to the score. */
export function winBonus({ timeLeft, lives }: State): { time: number; lives: number } {
  const secondsLeft = Number.isFinite(timeLeft) ? Math.floor(timeLeft / 1000) : 0;
  return { time: secondsLeft * POINTS_PER_SECOND, lives: lives * POINTS_PER_LIFE };
}

export function win(state: State): void {
  const bonus = winBonus(state);
  state.score += bonus.time + bonus.lives;
  state.outcome = "won";
}

export function lose(state: State, cause: Message): void {
  state.outcome = "lost";
  state.cause = cause;
}

/** Takes a life, and loses the game for `cause` if it was the last. */
export function loseLife(state: State, cause: Message): void {
  state.lives--;
  if (state.lives === 0) lose(state, cause);
}

/** Takes `ms` off the level's clock, and loses the game when that runs out. */
export function spendTime(state: State, ms: number): void {
  state.timeLeft = Math.max(0, state.timeLeft - ms);
  if (state.timeLeft === 0) lose(state, message("app.outOfTime"));
}

export function livesLost(state: State): number {
  return state.level.lives - state.lives;
}

/** Three stars for no life lost, two for one, otherwise one. */
export function starsByLives(state: State): number {
  return Math.max(1, 3 - livesLost(state));
}
