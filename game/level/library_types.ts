/**
 * The types of the library, `game/mod.ts`. They import nothing, so that the npm package can hold
 * them as they are and the project's own types stay free to change.
 */

/** A level as its file holds it, with the defaults filled in. */
export interface Level {
  format: number;
  game: string;
  title: string;
  author: string;
  description: string;
  /** Seconds; 0 for none. */
  timeLimit: number;
  lives: number;
  /** Its game's own fields, such as `board` or `objects`, and any that are unknown. */
  [field: string]: unknown;
}

export interface Pack {
  format: number;
  title: string;
  author: string;
  description: string;
  levels: Level[];
}

export interface Replay {
  format: number;
  level: Level;
  seed: number;
  /** `t` is milliseconds of play, and `do` names the move. */
  moves: { t: number; do: string; [field: string]: unknown }[];
  duration?: number;
  /** What its game adds, such as Link's `deal`. */
  [field: string]: unknown;
}

export interface Problem {
  /** An error means that there is no game to play. */
  severity: "error" | "warning";
  /** The field concerned, as in `board` or `objects[3]`; empty for the whole. */
  path: string;
  message: string;
}

/** `warnings` are about how the input was written, and what an import left out. */
export type Opened =
  | { kind: "level"; level: Level; warnings: Problem[] }
  | { kind: "pack"; pack: Pack; warnings: Problem[] }
  | { kind: "replay"; replay: Replay; warnings: Problem[] };

export interface Report {
  problems: Problem[];
  /** `null` if the level has errors or is endless. `unknown` if the solver's budget ran out. */
  verdict: "winnable" | "unwinnable" | "unknown" | null;
  /** Why it is not winnable, where the solver can say. */
  reason?: string;
}

export interface SolveOptions {
  /** Picks the deal or the order of pieces: 0 to 4,294,967,295, and 1 by default. */
  seed?: number;
  /** Stops the search, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface GenerateOptions {
  /** 0 to 4,294,967,295, and 1 by default. */
  seed?: number;
  /** From 1 to 5, with fractions, and 3 by default. */
  difficulty?: number;
  /** Asks for a level that suits a phone held upright. */
  upright?: boolean;
  /** Stops the work, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface Ending {
  outcome: "playing" | "won" | "lost";
  score: number;
  lives: number;
  /** Milliseconds of play. */
  time: number;
  /** What its game adds, such as `board` or `shots`. */
  [field: string]: unknown;
}
