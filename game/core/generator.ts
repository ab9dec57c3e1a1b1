/** The contract of a game's generator, and what all generators need. */
import type { Level } from "./level.ts";
import { type Random, randomBelow, seededRandom } from "./random.ts";
import type { Search } from "./search.ts";

export const EASIEST = 1;
export const HARDEST = 5;

/** What a level is made from. The same wishes give the same level on every machine. */
export interface Wishes {
  seed: number;
  /** From 1 to 5. It may be fractional, so that a run of levels can rise gently. */
  difficulty: number;
  /** Asks for a level that suits a phone held upright. */
  upright?: boolean;
  /**
   * The level's number in a run, from 1. A run walks in order through the game's places, and in
   * Link through the gravities. Each stage of one seed is a different level.
   */
  stage?: number;
}

/** Each game's `generator.ts` exports one. */
export interface LevelGenerator<L extends Level = Level> {
  /** Raised whenever the same wishes would give another level than in the last release. */
  version: number;
  /** A level with a title, a place and a proof, and without problems. It never fails. */
  generate(wishes: Wishes): Search<L>;
}

/** A run stays this long in each place. */
export const STAGES_A_PLACE = 3;

/** One seed gives unrelated levels at each difficulty and stage. */
export function randomFor({ seed, difficulty, stage = 0 }: Wishes): Random {
  return seededRandom(seed, stage * 1000 + Math.round(difficulty * 100));
}

/** The place that a run has reached, or else any. */
export function placeFor<Place>(places: readonly Place[], wishes: Wishes, random: Random): Place {
  if (wishes.stage === undefined) return oneOf(random, places);
  return places[Math.floor((wishes.stage - 1) / STAGES_A_PLACE) % places.length];
}

/** A quantity that goes evenly from `easiest` at difficulty 1 to `hardest` at 5. */
export function scaled(difficulty: number, easiest: number, hardest: number): number {
  return easiest + (hardest - easiest) * (difficulty - EASIEST) / (HARDEST - EASIEST);
}

export function oneOf<T>(random: Random, items: readonly T[]): T {
  return items[randomBelow(random, items.length)];
}

/** A whole number from `least` to `most`, both included. */
export function between(random: Random, least: number, most: number): number {
  return least + randomBelow(random, most - least + 1);
}
