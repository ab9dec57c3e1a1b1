/** What is recorded of a game. */
import type { FormatVersion } from "./versions.ts";

/** What the player does, as plain data. */
export interface Action {
  do: string;
}

/** What a game starts from, beside its level. A game may add to it, as Link adds its deal. */
export interface Setup {
  seed: number;
  /** In a game that is `dealt`, the version of the dealer. Read it with `dealerOf`. */
  dealer?: number;
}

export const FIRST_DEALER = 1;

export function dealerOf({ dealer = FIRST_DEALER }: Setup): number {
  return dealer;
}

/** An action and when it was made, in whole milliseconds of play. */
export type Move<A extends Action = Action> = (A | { do: "end" }) & { t: number };

/** A replay without its level. In a level's `solution` it claims to be a win. */
export interface Proof<A extends Action = Action> extends Setup {
  format: FormatVersion;
  moves: Move<A>[];
  /** Runs the clock past the last move. */
  duration?: number;
}
