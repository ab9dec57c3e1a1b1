import type { GenericSchema, ObjectEntries } from "valibot";
import type { Message } from "./message.ts";
import type { Proof } from "./moves.ts";
import type { FormatVersion } from "./versions.ts";

/** A title and a description in one language. */
export interface Wording {
  title?: string;
  description?: string;
}

/**
 * What every level has, with its defaults filled in. A game's level extends this. Levels are never
 * changed in place. Keys that the level's format does not know stay on it, so that a save keeps them.
 */
export interface Level {
  /** The reader sets the lowest that holds the level. Raise it when you set a newer field. */
  format: FormatVersion;
  game: string;
  title: string;
  author: string;
  description: string;
  translations?: Record<string, Wording>;
  /** Since format 2: the name of a built-in place. It does not affect play. */
  theme?: string;
  /** Seconds; 0 for none. */
  timeLimit: number;
  lives: number;
  /** Since format 2. Read it with `rankOf`. */
  rank?: "score" | "time";
  solution?: Proof;
}

/** What the fields that all games share hold when a file leaves them out. The schema reads this. */
export const LEVEL_DEFAULTS = {
  format: 1,
  title: "Untitled",
  author: "",
  description: "",
  timeLimit: 0,
  lives: 3,
} as const satisfies Partial<Level>;

export interface Pack {
  format: FormatVersion;
  title: string;
  author: string;
  description: string;
  translations?: Record<string, Wording>;
  levels: Level[];
}

/** `[column, row]` from the top left, from 0. */
export type Cell = [column: number, row: number];

/** A one-click change to a level. */
export interface Fix<L extends Level = Level> {
  label: Message;
  changes: Partial<L>;
}

export interface Problem<L extends Level = Level> {
  /** An error means that there is no game to play. */
  severity: "error" | "warning";
  /** The field concerned, as in `board` or `objects[3]`. */
  path: string;
  message: Message;
  /** What the editor marks when the problem is chosen: cells, or places in the list at `path`. */
  cells?: Cell[];
  items?: number[];
  fix?: Fix<L>;
}

/** How one game's levels and moves are written down. Each game's `level.ts` exports one. */
export interface LevelFormat<L extends Level = Level> {
  /** The game's own fields, in the order that files hold them. */
  fields: ObjectEntries;
  /** The fields of each move beside `t` and `do`, by the move's name. */
  moves: Record<string, ObjectEntries>;
  /** What the game adds to a replay beside `seed`. */
  setup?: Record<string, GenericSchema>;
  /** Whether hints come from a level's proof, so that a shipped level must be played with it. */
  hintsFromProof?: boolean;
  /** The fields that follow from others where a file leaves them out, with their values. */
  implied?(level: L): Partial<L>;
  /** Throws a `Refusal` where fields that are each well formed do not fit together. */
  validate?(level: L): void;
  /** The problems that can be found without a search. Quick enough to run on every edit. */
  problems(level: L): Problem<L>[];
}

export function hasErrors(problems: readonly Pick<Problem, "severity">[]): boolean {
  return problems.some((problem) => problem.severity === "error");
}

/** Why a level cannot be played, if it cannot. */
export function firstError(problems: readonly Problem[]): Message | undefined {
  return problems.find((problem) => problem.severity === "error")?.message;
}
