import type { Level, Pack, Problem } from "../core/level.ts";
import type { Message } from "../core/message.ts";
import type { Replay } from "../core/replay.ts";

/**
 * What a user's file, text or link turned out to hold. `warnings` are about how it was written.
 * `imported` is there if it came from another tool.
 */
export type Opened =
  & { warnings: Problem[]; imported?: Imported }
  & (
    | { kind: "level"; level: Level }
    | { kind: "pack"; pack: Pack }
    | { kind: "replay"; replay: Replay }
  );

/** How a level or pack was made from another tool's file. */
export interface Imported {
  /** The kind of file, as in "Tiled map". */
  source: Message;
  /** What the file held that the level does not. */
  leftOut: Message[];
  /** For a grid: each value in it, and the board character that it became. */
  values?: { value: string; count: number; cell: string }[];
  /** What may be taken or left out: a map's layers, or a grid's header row and index column. */
  parts?: Part[];
  /** For a grid of words or emoji: the one that each letter of the board shows. */
  shown?: Record<string, string>;
  /** Whether the level was made up round a user's words or photos, board and all. */
  isOwn?: boolean;
  /** For a word list: its text, which `readAs: "words"` reads to the same pairs. */
  words?: string;
}

export interface Part {
  id: string;
  name: Message;
  kept: boolean;
}

/** Between word lists in one text, each of which may have a separator and a header of its own. */
export const LIST_BREAK = "\n\n\n";

export interface OpenOptions {
  /** Gives a title where the content has none. The format is told by content. */
  fileName?: string;
  /** The title of a word list that has neither its own nor a file's name. */
  listTitle?: string;
  /** How to read text in two columns, in place of the guess. */
  readAs?: "words" | "grid";
  /** For a grid: the board character to use for a value, in place of the guess. */
  assign?: ReadonlyMap<string, string>;
  /** Whether to keep a part, by its id, in place of the guess. */
  keep?: ReadonlyMap<string, boolean>;
  /**
   * Reads a tileset or template that a Tiled map refers to, by its path from the map's folder.
   * Gives nothing if there is no such file.
   */
  readLinked?(path: string): Promise<Uint8Array | undefined>;
}

/** The arguments for `openFile`. */
export interface FileToOpen {
  file: File;
  options: OpenOptions;
}
