/** Each game's journey, as this browser keeps it. */
import type { Proof } from "../../core/moves.ts";
import type { Help } from "../../ui/view.ts";
import { createRecordStore, type Dated, type RecordStore } from "../progress/record_store.ts";

/** What goes from one stage to the next. */
export interface Carried extends Help {
  /** With none, the journey is over. */
  lives: number;
  score: number;
}

/** What tells a stage's level from others: a key that no other has, and what it is a picture of. */
export interface Likeness {
  key: string;
  motif: string;
}

export interface Journey extends Dated, Carried {
  seed: number;
  /** The one to be played, from 1. */
  stage: number;
  /** Whether that stage is made for a phone held upright. It is settled on arriving there. */
  upright: boolean;
  /** The latest stages won, the last one last. */
  trail: (Likeness & { stars: number })[];
  /** The game in progress, and the key of the level that it is a game of. */
  game?: { key: string; relaxed: boolean; proof: Proof };
  /** Over all the journeys of this game: the furthest stage reached, and the highest score. */
  best: { stage: number; score: number };
}

/** Keyed by the game's name. */
export const journeys: RecordStore<Journey> = createRecordStore<Journey>({
  name: "journey",
  storage: () => localStorage,
  limits: { records: Infinity, characters: Infinity },
  isWhole: ({ seed, stage, lives, score, hints, shuffles, trail, best }) =>
    [seed, stage, lives, score, hints, shuffles, trail.length, best.stage, best.score]
      .every(Number.isInteger),
});
