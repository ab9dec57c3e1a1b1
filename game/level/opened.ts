import type { Level, Pack, Problem } from "../core/level.ts";
import type { Message } from "../core/message.ts";
import type { Replay } from "../core/replay.ts";

/** What a user's file, text or link turned out to hold. `warnings` are about how it was written. */
export type Opened =
  & { warnings: Problem[] }
  & (
    | { kind: "level"; level: Level; imported?: Imported }
    | { kind: "pack"; pack: Pack }
    | { kind: "replay"; replay: Replay }
  );

/** How a level was made from another tool's file. */
export interface Imported {
  /** The kind of file, as in "Tiled map". */
  source: Message;
  /** What the file held that the level does not. */
  leftOut: Message[];
  /** For a grid: each value in it, and the board character that it became. */
  values?: { value: string; count: number; cell: string }[];
}

export interface OpenOptions {
  /** Gives a title where the content has none. The format is told by content. */
  fileName?: string;
  /** For a grid: the board character to use for a value, in place of the guess. */
  assign?: ReadonlyMap<string, string>;
}
