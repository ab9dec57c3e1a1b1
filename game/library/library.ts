import type { Level } from "../core/level.ts";
import type { Message } from "../core/message.ts";
import type { Replay } from "../core/replay.ts";
import type { Filters, Stats } from "./community/community.ts";

/** The most characters that a name on a score table may have. */
export const NAME_LENGTH = 80;

/** How many of a table's entries are given unless more are asked for. */
export const TABLE_SIZE = 100;

/**
 * Where a page keeps levels and scores: on the server or, on a static site, in the browser.
 * Shipped levels can be loaded and have scores, but are not listed and cannot be changed.
 * A call that fails throws a `LibraryError`.
 *
 * Every write is safe to repeat. When an answer is lost the library asks again by itself, and
 * fails with the code `unreachable` only after that. The write may then have happened or not.
 */
export interface Library {
  /** Saved levels, newest first. */
  list(query?: ListQuery): Promise<LevelPage>;
  load(id: string): Promise<StoredLevel>;
  /**
   * Saves a new level. A repeat with the same `idempotencyKey` and level gives the first answer
   * again, after a reload too; with another level it fails with the code `key_reused`. So after
   * `unreachable`, repeat the call as it was, and save any later edits with `update`.
   */
  create(level: Level, idempotencyKey?: string): Promise<Saved>;
  /**
   * Fails with the code `stale` if the level has changed since `version`, unless it has changed
   * to this very `level` or to one that this page sent without getting an answer.
   */
  update(id: string, level: Level, version: string): Promise<Saved>;
  /** Moves a level to the trash. Does nothing if it is gone already. */
  remove(id: string): Promise<void>;
  /** Whether this browser may update or remove the level. */
  canEdit(id: string): Promise<boolean>;
  /** The deleted levels that this browser may restore, latest first. */
  trash(): Promise<LevelEntry[]>;
  /** Does nothing if the level is back already. */
  restore(id: string): Promise<void>;
  /** What a level was before each of its saves, latest first. */
  revisions(id: string): Promise<Revision[]>;
  loadRevision(id: string, revision: string): Promise<Level>;
  /** Best first. */
  scores(id: string, options?: { limit?: number }): Promise<ScoreEntry[]>;
  /** Each name's best, ranked among those: the first `limit`, and that of `name` however far down. */
  bests(id: string, name: string, limit?: number): Promise<RankedScore[]>;
  /** One entry with its rank, however far down the table it is. */
  score(id: string, scoreId: string): Promise<RankedScore>;
  /** One name with one replay is one entry, however often it is added. */
  addScore(id: string, name: string, replay: Replay): Promise<Placing>;
  loadScoreReplay(id: string, scoreId: string): Promise<Replay>;
  /** On a public server, removing and restoring scores takes the admin token. */
  canRemoveScores(): Promise<boolean>;
  removeScore(id: string, scoreId: string): Promise<void>;
  /** Puts a removed entry back in its place. */
  restoreScore(id: string, scoreId: string): Promise<void>;
  /**
   * Whether the server takes a token, by default the stored one, as its admin's. Each wrong token
   * counts against a rate limit, so check a whole one and not each keystroke.
   */
  checkAdminToken(token?: string): Promise<boolean>;
}

/** A key for `Library.create`. Until it expires it gives out the level's edit key, so it is secret. */
export function newIdempotencyKey(): string {
  return randomHex(16);
}

export function randomHex(bytes: number): string {
  const random = [...crypto.getRandomValues(new Uint8Array(bytes))];
  return random.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A static site has no verdicts or counts, and ignores the `Filters`. */
export interface ListQuery extends Filters {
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
  levels: ListedEntry[];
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
  /** Of a pack, whose `game` is that of its first level. */
  games?: string[];
  levelCount?: number;
}

/** Only a server adds the stats. */
export type ListedEntry = LevelEntry & Partial<Stats>;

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

export interface RankedScore extends ScoreEntry {
  rank: number;
}
