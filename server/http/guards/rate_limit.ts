/** Counts what each address does in a sliding minute. */
import type { Context } from "hono";
import { type Message, message } from "../../../game/core/message.ts";
import { LibraryError } from "../../../game/library/library_error.ts";
import { digest } from "../../digest.ts";
import { meterFor } from "../../storage/sql/quota.ts";
import type { Database } from "../../storage/sql/sql.ts";
import { clientOf } from "./client_address.ts";

/** Each `subject` at an address has its own minute. */
export interface RateLimit {
  /** Refuses a request whose address has used up its minute. */
  check(c: Context, subject?: string): Promise<void>;
  /** The same, and counts it if it passes. */
  take(c: Context, subject?: string): Promise<void>;
  /** As `take`, but tells whether it was counted instead of refusing. */
  tryTake(c: Context, subject?: string): Promise<boolean>;
  isUsedUp(c: Context, subject?: string): Promise<boolean>;
}

type Reason = (seconds: number) => Message;

/** Makes a server's rate limits. A `limit` of 0 is none. */
export function rateLimits(
  counts: Database,
  proxies: number,
): (name: string, limit: number, reason?: Reason) => RateLimit {
  return (name, limit, reason = (seconds) => message("server.rateLimited", { limit, seconds })) => {
    const meter = meterFor(counts, { name, limit, windowMs: 60_000 });
    // Hashed, so that the counts show no player's name.
    const sender = (c: Context, subject = ""): string =>
      digest(`${clientOf(c, proxies)} ${subject}`).slice(0, 24);
    const refuseAfter = (c: Context, seconds: number): void => {
      if (seconds > 0) throw tooMany(c, seconds, reason(seconds));
    };
    return {
      check: async (c, subject) => refuseAfter(c, await meter.wait(sender(c, subject))),
      take: async (c, subject) => refuseAfter(c, await meter.take(sender(c, subject))),
      tryTake: async (c, subject) => await meter.take(sender(c, subject)) === 0,
      isUsedUp: async (c, subject) => await meter.wait(sender(c, subject)) > 0,
    };
  };
}

export function tooMany(c: Context, seconds: number, reason: Message): LibraryError {
  c.header("Retry-After", String(seconds));
  return new LibraryError("rate_limited", reason);
}
