/**
 * All that the routes know of where things are kept. A call that fails throws a `LibraryError`
 * and has changed nothing; its code is `storage` when the store itself is full or damaged. With
 * the code `busy` the store is away, and a write may have happened or not.
 */
import type { Rank } from "../../game/core/rank.ts";
import type { Proof } from "../../game/core/moves.ts";
import type { Outcome } from "../../game/core/state.ts";
import type { Play, Published, Rating, Reported } from "../../game/library/community/community.ts";
import type {
  LevelEntry,
  LevelPage,
  ListedEntry,
  ListQuery,
  Placing,
  RankedScore,
  Revision,
  Saved,
  ScoreEntry,
} from "../../game/library/library.ts";
import type { CheckedScore } from "../../game/library/score_check.ts";
import { digest } from "../digest.ts";
import type { Notices } from "./notices.ts";
import type { Held } from "./shelves.ts";
import type { Database } from "./sql/sql.ts";

export interface Storage extends AsyncDisposable {
  levels: Shelf;
  packs: Shelf;
  feedback: Feedback;
  scores: Scores;
  /** Runs the SQL of `sql/`, which is the same for every store. */
  database: Database;
  /** Holds the counts of the rate limits, which need not outlast a crash. */
  counts: Database;
  notices: Notices;
  /** How much is stored. It may take a while to measure. */
  usedBytes(): Promise<number>;
}

/**
 * The saved levels, or the saved packs: all that is said here of a level holds for a pack. Its
 * `text` is what its kind's `write` gives (see `shelves.ts`), and its version is `versionOf` that.
 */
export interface Shelf {
  list(query: ListQuery): Promise<LevelPage>;
  /** What the list holds of one live level. */
  listed(id: string): Promise<Listed>;
  read(id: string): Promise<Served>;
  /** As `read`, but gives nothing unless the level is at hand without work. It never fails. */
  readIfCached(id: string): Promise<Served | undefined>;
  /** An id can be both, when a level was added under the id of a deleted one. */
  isLive(id: string): Promise<boolean>;
  isInTrash(id: string): Promise<boolean>;
  /** With a receipt that is already stored, makes nothing and gives what was made then. */
  create(level: NewLevel, charge: Charge): Promise<Created>;
  /** Succeeds without a change, whatever the condition, if the level is already `text`. */
  update(id: string, text: string, condition: Condition, charge: Charge): Promise<Saved>;
  /** `suspendKey` stops the edit key working until the level is restored. */
  remove(id: string, condition: Condition, options: { suspendKey: boolean }): Promise<void>;
  restore(id: string): Promise<void>;
  /** Whether the edit key with this hash works for the level. */
  opensWith(id: string, keyHash: string): Promise<boolean>;
  /** The deleted levels, latest first: all, or those that the edit keys with these hashes open. */
  trash(keyHashOf?: (id: string) => string | undefined): Promise<LevelEntry[]>;
  /** Latest first. */
  revisions(id: string): Promise<Revision[]>;
  readRevision(id: string, revision: string): Promise<Held>;
  /** A level that still needs its verdict. No other caller is given it for a while. */
  claimUnassessed(): Promise<Claim | undefined>;
  /** Does nothing if the level has changed since it was claimed. */
  setRating(claim: Claim, rating: Rating): Promise<void>;
}

export interface Listed {
  entry: ListedEntry;
  /** The hash that its plays are filed under. */
  content: string;
}

export interface Claim {
  id: string;
  basis: string;
}

/** What visitors leave on levels and packs. Each write changes nothing when it is repeated. */
export interface Feedback {
  addPlay(item: Published, play: NewPlay, charge: Charge): Promise<void>;
  /** The plays whose replays are kept, latest first. */
  plays(item: Published, content: string): Promise<Play[]>;
  playProof(
    item: Published,
    content: string,
    play: string,
  ): Promise<{ level: number; proof: Proof } | undefined>;
  setLike(item: Published, liker: string, liked: boolean, charge: Charge): Promise<void>;
  /** Reports with one `mark` are one report. */
  addReport(
    item: Published,
    report: { mark: string; reason: string },
    charge: Charge,
  ): Promise<void>;
  /** All that has reports, deleted or not, the last reported first. */
  reported(): Promise<(Published & Pick<Reported, "count">)[]>;
  reports(item: Published): Promise<Reported["reports"]>;
  dismissReports(item: Published): Promise<void>;
}

export interface NewPlay extends CheckedScore {
  content: string;
  level: number;
  outcome: Outcome;
}

export interface ScoreTable {
  /** A hash of its level's playable content, which names it. */
  content: string;
  rank: Rank;
}

/** Of equal entries, the earlier ranks higher. */
export interface Scores {
  best(table: ScoreTable, limit: number): Promise<ScoreEntry[]>;
  /** Each name's best entry, ranked among those: the first `limit`, and that of `name`. */
  bestOfEach(table: ScoreTable, limit: number, name: string): Promise<RankedScore[]>;
  find(table: ScoreTable, id: string): Promise<RankedScore>;
  proof(table: ScoreTable, id: string): Promise<Proof>;
  /** Gives the entry that has this name and proof, after adding it or restoring it if need be. */
  add(table: ScoreTable, score: NewScore, charge: Charge): Promise<Placing>;
  remove(table: ScoreTable, id: string): Promise<void>;
  restore(table: ScoreTable, id: string): Promise<void>;
}

/** A level as the API sends it, with its defaults filled in. */
export interface Served {
  json: string;
  version: string;
}

export interface NewLevel {
  id: string;
  text: string;
  /** The hash of its edit key, in the mode that has them. */
  keyHash?: string;
  /** Random. With the idempotency key, which is not stored, it gives the edit key again. */
  salt: string;
  receipt?: Receipt;
}

export interface Created extends Saved {
  salt: string;
}

export interface NewScore extends CheckedScore {
  name: string;
  receipt?: Receipt;
}

/** What is kept of a request with an `Idempotency-Key`, to recognise it when it comes again. */
export interface Receipt {
  keyHash: string;
  /** The same key with another body fails with the code `key_reused`. */
  bodyHash: string;
}

export const RECEIPT_DAYS = 30;

/** Whether a change may go ahead on a level that has this version. */
export type Condition = (version: string) => boolean;

/** Called just before a write adds to the store, and never for a repeat. It refuses by throwing. */
export type Charge = (bytes: number) => Promise<void>;

/** What the smallest write is taken to use: a block of a disk. */
export const SMALLEST_WRITE_BYTES = 4096;

/** A level's version, which is also its ETag. */
export function versionOf(text: Uint8Array | string): string {
  return `"${digest(text).slice(0, 32)}"`;
}
