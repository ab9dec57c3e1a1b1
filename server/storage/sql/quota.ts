/** Counts what each sender does in a stretch of time. The counts are not kept in any backup. */
import { all, type Database, run, type Work } from "./sql.ts";

/** After `CREATE TABLE`, or PostgreSQL's `CREATE UNLOGGED TABLE`. */
export const USES_TABLE = `uses (
    sender TEXT NOT NULL,
    until BIGINT NOT NULL,
    amount BIGINT NOT NULL,
    PRIMARY KEY (sender, until)
  )`;

export interface Quota {
  name: string;
  /** 0 for no limit. */
  limit: number;
  windowMs: number;
  /** Whether the window starts with a sender's first use, and does not slide. */
  fixed?: boolean;
}

/** Each gives the whole seconds until the sender may use so much, which is 0 if they may now. */
export interface Meter {
  wait(sender: string, amount?: number, now?: number): Promise<number>;
  /** Counts the use too, if it is allowed. */
  take(sender: string, amount?: number, now?: number): Promise<number>;
}

export function meterFor(database: Database, quota: Quota): Meter {
  const { name, limit } = quota;
  return {
    wait: async (sender, amount = 1, now = Date.now()) =>
      limit && (await database.read(standing(quota, `${name} ${sender}`, amount, now))).seconds,
    take: async (sender, amount = 1, now = Date.now()) =>
      limit &&
      await database.write(`${name} ${sender}`, take(quota, `${name} ${sender}`, amount, now)),
  };
}

export function dropOldUses(): Work<void> {
  return run("DELETE FROM uses WHERE until <= ?", Date.now());
}

/** `frees` is when the sender's oldest use stops counting. */
function* standing(
  { limit, windowMs }: Quota,
  sender: string,
  amount: number,
  now: number,
): Work<{ seconds: number; frees: number }> {
  const [{ used, oldest }] = yield* all<{ used: number | null; oldest: number | null }>(
    "SELECT sum(amount) AS used, min(until) AS oldest FROM uses WHERE sender = ? AND until > ?",
    ...[sender, now],
  );
  const frees = oldest ?? now + windowMs;
  return { frees, seconds: (used ?? 0) + amount <= limit ? 0 : Math.ceil((frees - now) / 1000) };
}

function* take(quota: Quota, sender: string, amount: number, now: number): Work<number> {
  const { seconds, frees } = yield* standing(quota, sender, amount, now);
  if (seconds > 0) return seconds;
  yield* run(
    `INSERT INTO uses (sender, until, amount) VALUES (?, ?, ?)
     ON CONFLICT (sender, until) DO UPDATE SET amount = uses.amount + excluded.amount`,
    ...[sender, quota.fixed ? frees : now + quota.windowMs, amount],
  );
  return 0;
}
