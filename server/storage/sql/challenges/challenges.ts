/** A challenge's own row and its levels: making, reading, starting, closing and deleting it. */
import { message, Refusal } from "../../../../game/core/message.ts";
import { COUNTDOWN_MS, KEPT_DAYS } from "../../../../game/library/challenges/challenge.ts";
import { keyReused, LibraryError } from "../../../../game/library/library_error.ts";
import type { Receipt } from "../../storage.ts";
import { all, first, insert, run, type Work } from "../sql.ts";

const DAY_MS = 86_400_000;

export interface StoredChallenge {
  code: string;
  hostHash: string;
  /** Random. With an idempotency key, which is not stored, it gives a host's or player's key again. */
  salt: string;
  title: string;
  seed: number;
  live: boolean;
  dare: boolean;
  levelCount: number;
  /** Whether the quicker win ranks above the higher score. */
  byTime: boolean;
  /** When each round starts, of those that the host has started. */
  starts: string[];
  closed: boolean;
  rematch: string | null;
  used: string;
}

export interface StoredLevel {
  title: string;
  /** With its proof, which a rematch's deal may need. */
  json: string;
  needsProof: boolean;
}

export type NewChallenge =
  & Omit<StoredChallenge, "levelCount" | "starts" | "closed" | "rematch" | "used">
  & { levels: StoredLevel[]; receipt?: Receipt };

interface Row
  extends Pick<StoredChallenge, "code" | "salt" | "title" | "seed" | "rematch" | "used"> {
  host_hash: string;
  body_hash: string | null;
  live: number;
  dare: number;
  level_count: number;
  by_time: number;
  starts: string;
  closed: number;
}

export function noSuchChallenge(): LibraryError {
  return new LibraryError("not_found", message("server.noChallenge"));
}

export function expiryOf({ used }: StoredChallenge): string {
  return new Date(Date.parse(used) + KEPT_DAYS * DAY_MS).toISOString();
}

export function* find(code: string): Work<StoredChallenge | undefined> {
  const sql = "SELECT * FROM challenges WHERE code = ? AND used > ?";
  const row = yield* first<Row>(sql, code, oldestKept());
  return row && challengeOf(row);
}

/** Fails if there is none. */
export function* get(code: string): Work<StoredChallenge> {
  const challenge = yield* find(code);
  if (!challenge) throw noSuchChallenge();
  return challenge;
}

/** What an earlier request with this receipt made. */
export function* madeBefore(receipt: Receipt | undefined): Work<StoredChallenge | undefined> {
  const sql = "SELECT * FROM challenges WHERE receipt = ?";
  const row = receipt && (yield* first<Row>(sql, receipt.keyHash));
  if (row && row.body_hash !== receipt!.bodyHash) throw keyReused();
  return row && challengeOf(row);
}

/** Gives nothing if the code is taken. */
export function* create(given: NewChallenge): Work<StoredChallenge | undefined> {
  const { code, levels, receipt } = given;
  const earlier = yield* madeBefore(receipt);
  if (earlier) return earlier;
  if (yield* first("SELECT 1 FROM challenges WHERE code = ?", code)) return undefined;
  yield* insert("challenges", {
    code,
    host_hash: given.hostHash,
    salt: given.salt,
    receipt: receipt?.keyHash ?? null,
    body_hash: receipt?.bodyHash ?? null,
    title: given.title,
    seed: given.seed,
    live: +given.live,
    dare: +given.dare,
    level_count: levels.length,
    by_time: +given.byTime,
    starts: "[]",
    closed: 0,
    used: new Date().toISOString(),
  });
  for (const [level, { title, json, needsProof }] of levels.entries()) {
    yield* insert("challenge_levels", { code, level, title, needs_proof: +needsProof, json });
  }
  return yield* get(code);
}

/** Makes `next` with the players of `code`, and closes `code`. Gives nothing if its code is taken. */
export function* rematch(code: string, next: NewChallenge): Work<StoredChallenge | undefined> {
  const { rematch: made } = yield* get(code);
  const earlier = made && (yield* find(made));
  if (earlier) return earlier;
  const challenge = yield* create(next);
  if (!challenge) return undefined;
  yield* run(
    `INSERT INTO players (code, id, number, name, folded_name, key_hash)
     SELECT ?, id, number, name, folded_name, key_hash FROM players WHERE code = ?`,
    ...[next.code, code],
  );
  yield* run("UPDATE challenges SET closed = 1, rematch = ? WHERE code = ?", next.code, code);
  return challenge;
}

/** All of a challenge's levels, or only the one at `index`. */
export function* levelsOf(code: string, index?: number): Work<StoredLevel[]> {
  const rows = yield* all<{ title: string; json: string; needs_proof: number }>(
    `SELECT title, json, needs_proof FROM challenge_levels
     WHERE code = ? AND level BETWEEN ? AND ? ORDER BY level`,
    ...[code, index ?? 0, index ?? 2 ** 30],
  );
  return rows.map(({ title, json, needs_proof }) => ({ title, json, needsProof: !!needs_proof }));
}

export function* levelTitles(code: string): Work<string[]> {
  const sql = "SELECT title FROM challenge_levels WHERE code = ? ORDER BY level";
  return (yield* all<{ title: string }>(sql, code)).map(({ title }) => title);
}

/** Starts a round, by default the next. A round that has been started is left as it is. */
export function* start(code: string, round?: number): Work<StoredChallenge> {
  const challenge = yield* get(code);
  const { starts, levelCount } = challenge;
  if (!challenge.live) throw new Refusal(message("server.notLive"));
  // A request that names no round and comes during a countdown is the last one, sent again.
  const repeats = Date.parse(starts.at(-1) ?? "") > Date.now() || starts.length === levelCount;
  if (round === undefined ? repeats : round < starts.length) return challenge;
  if (round !== undefined && round > starts.length) {
    throw new Refusal(message("server.roundOutOfOrder"), "round");
  }
  refuseIfClosed(challenge);
  const started = [...starts, new Date(Date.now() + COUNTDOWN_MS).toISOString()];
  yield* run("UPDATE challenges SET starts = ? WHERE code = ?", JSON.stringify(started), code);
  return { ...challenge, starts: started };
}

export function* close(code: string): Work<StoredChallenge> {
  yield* run("UPDATE challenges SET closed = 1 WHERE code = ?", code);
  return yield* get(code);
}

export function refuseIfClosed({ closed }: StoredChallenge): void {
  if (closed) throw new LibraryError("closed", message("server.challengeClosed"));
}

/** Whether it is time to note a use. Noting each would make every read a write. */
export function isStale({ used }: StoredChallenge): boolean {
  return Date.now() - Date.parse(used) > DAY_MS / 24;
}

export function* noteUse(code: string): Work<StoredChallenge> {
  yield* run("UPDATE challenges SET used = ? WHERE code = ?", new Date().toISOString(), code);
  return yield* get(code);
}

export function* remove(code: string): Work<void> {
  for (const table of ["attempts", "players", "challenge_levels", "challenges"]) {
    yield* run(`DELETE FROM ${table} WHERE code = ?`, code);
  }
}

export function* expiredCodes(): Work<string[]> {
  const sql = "SELECT code FROM challenges WHERE used <= ?";
  return (yield* all<{ code: string }>(sql, oldestKept())).map(({ code }) => code);
}

function oldestKept(): string {
  return new Date(Date.now() - KEPT_DAYS * DAY_MS).toISOString();
}

function challengeOf(row: Row): StoredChallenge {
  const { code, salt, title, seed, rematch, used } = row;
  return {
    ...{ code, salt, title, seed, rematch, used },
    hostHash: row.host_hash,
    live: !!row.live,
    dare: !!row.dare,
    levelCount: row.level_count,
    byTime: !!row.by_time,
    starts: JSON.parse(row.starts),
    closed: !!row.closed,
  };
}
