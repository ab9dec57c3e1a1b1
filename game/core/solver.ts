import type { Proof, Setup } from "./moves.ts";
import type { Fix, Level, Problem } from "./level.ts";
import type { Message } from "./message.ts";
import type { Replay } from "./replay.ts";
import type { Search } from "./search.ts";
import type { State } from "./state.ts";

/** A verdict is never a guess: `unknown` means that the budget ran out. */
export type Finding =
  | { verdict: "winnable"; proof: Proof }
  | { verdict: "unwinnable" | "unknown"; reason?: Message };

export type Verdict = Finding["verdict"];

/** What the editor shows beside a verdict. A game may add to it, as Ricochet adds its dial. */
export interface Study<L extends Level = Level> {
  /** Measured, from 0 to 1; absent where nothing could be measured. Packs are ordered by it. */
  difficulty?: number;
  /** Stands in for the plain verdict, as in "Winnable in 2 shots". */
  headline?: Message;
  /** The measurements behind the difficulty, a sentence each. */
  facts: Message[];
  /** Changes that the editor offers, such as a fitting time limit. */
  suggestions: Fix<L>[];
}

/** What `Solver.deal` gives. Every level without errors gets a setup, even an unwinnable one. */
export interface Deal {
  setup: Setup;
  /** Tells the player that this setup is not known to be winnable. */
  warning?: Message;
}

/** The one version of the dealer whose deal counts, where everybody must play the same. */
export type OnlyDealer = number | "newest";

export type Words = [string, string];

/** A wrong match, in the words on its tiles. */
export interface Miss {
  picked: Words;
  /** The two pairs that were mixed up. */
  pairs: Words[];
}

/**
 * The searches of one game, for levels without errors. Pages run them in a worker, so arguments
 * and results are plain data. A game may add searches of its own, as Link adds its hint.
 */
export interface Solver<L extends Level = Level> {
  /** Looks for a proof afresh, whatever `solution` holds. */
  solve(level: L, seed: number): Search<Finding>;
  study(level: L, proof?: Proof): Search<Study<L>>;
  /** The warnings that take a simulation to find. */
  inspect?(level: L): Search<Problem<L>[]>;
  /** The setup that `seed` gives, in a game that is `dealt`. `dealer` names an earlier version. */
  deal?(level: L, seed: number, dealer?: number): Search<Deal>;
  /** Why a legal replay must stay off the score tables, such as a forged deal. */
  audit?(replay: Replay<L>, only?: OnlyDealer): Search<Message | undefined>;
  /** The wrong matches of a game that has been played, for a challenge's host. */
  misses?(state: State): Miss[];
}
