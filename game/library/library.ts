import type { Level } from "../core/level.ts";
import type { Message } from "../core/message.ts";
import type { Replay } from "../core/replay.ts";

/**
 * Where a page keeps levels and scores: on the server or, on a static site, in the browser.
 * Shipped levels can be loaded and have scores, but are not listed and cannot be changed.
 * A call that fails throws a `LibraryError`.
 */
export interface Library {
  /** Saved levels, newest first. */
  list(query?: ListQuery): Promise<LevelPage>;
  load(id: string): Promise<StoredLevel>;
  create(level: Level): Promise<Saved>;
  /** Fails with the code `stale` unless `version` is still the stored one. */
  update(id: string, level: Level, version: string): Promise<Saved>;
  /** Moves a level to the trash. */
  remove(id: string): Promise<void>;
  /** Whether this browser may update or remove the level. */
  canEdit(id: string): Promise<boolean>;
  /** The deleted levels that this browser may restore, latest first. */
  trash(): Promise<LevelEntry[]>;
  restore(id: string): Promise<void>;
  /** What a level was before each of its saves, latest first. */
  revisions(id: string): Promise<Revision[]>;
  loadRevision(id: string, revision: string): Promise<Level>;
  /** Best first. */
  scores(id: string): Promise<ScoreEntry[]>;
  addScore(id: string, name: string, replay: Replay): Promise<Placing>;
  loadScoreReplay(id: string, scoreId: string): Promise<Replay>;
  /** Needs the admin token on a public server. */
  removeScore(id: string, scoreId: string): Promise<void>;
}

export interface ListQuery {
  game?: string;
  /** Text to find in the title, author or description. */
  q?: string;
  limit?: number;
  /** The `next` of the page before. */
  after?: string;
  /** Also list levels with errors, which players never see. */
  unfinished?: boolean;
}

export interface LevelPage {
  levels: LevelEntry[];
  next: string | null;
  /** Files in the data folder that cannot be read. */
  broken: { file: string; reason: Message }[];
}

export interface LevelEntry {
  id: string;
  game: string;
  title: string;
  author: string;
  /** False for a level with errors. */
  playable: boolean;
  /** ISO 8601. */
  modified: string;
}

export interface Saved {
  id: string;
  version: string;
}

export interface StoredLevel extends Saved {
  level: Level;
}

export interface Revision {
  revision: string;
  title: string;
  modified: string;
}

export interface Placing {
  /** The new entry's id. */
  id: string;
  score: number;
  rank: number;
}

export interface ScoreEntry {
  id: string;
  name: string;
  score: number;
  /** Milliseconds of play. */
  duration: number;
  date: string;
}
