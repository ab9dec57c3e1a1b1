/** How much a visitor to a public server may write. None of it applies to the admin. */
import type { Context } from "hono";
import { message } from "../../../game/core/message.ts";
import { MOST_PLAYERS } from "../../../game/library/challenges/challenge.ts";
import type { ShelfName } from "../../../game/library/community/community.ts";
import { hasCode } from "../../../game/library/library_error.ts";
import { countsInMemory } from "../../storage/counts_in_memory.ts";
import { meterFor } from "../../storage/sql/quota.ts";
import { type Charge, SMALLEST_WRITE_BYTES, type Storage } from "../../storage/storage.ts";
import type { Access } from "./access.ts";
import { clientOf } from "./client_address.ts";
import type { PublicMode } from "./public_mode.ts";
import { type RateLimit, rateLimits, tooMany } from "./rate_limit.ts";
import { MEGABYTE, StorageLimit } from "./storage_limit.ts";

/** Each refuses by throwing. */
export interface Allowances {
  /** Counts any request that is not a read against its address. */
  countWrite(c: Context): Promise<void>;
  /** Counts a score against its player too. */
  countScore(c: Context, name: string): Promise<void>;
  /** Counts a new player against an address, which a whole class may share. */
  countJoin(c: Context): Promise<void>;
  /** Counts a write against the host or player of a challenge, and not their address. */
  countSender(c: Context, sender: string): Promise<void>;
  countProgress(c: Context, player: string): Promise<void>;
  /** Counts a wrong code. After too many it refuses the right ones too. */
  countCode(c: Context, isRight: boolean): Promise<void>;
  chargeFor(c: Context, account?: Account): Charge;
}

interface Account {
  /** Whether the request carries a challenge's key, which is no guess at the admin token. */
  keyed?: boolean;
  /** Whose day the bytes count against; by default the address's. */
  payer?: string;
}

const allow = (): Promise<void> => Promise.resolve();

export const UNLIMITED: Allowances = {
  countWrite: allow,
  countScore: allow,
  countJoin: allow,
  countSender: allow,
  countProgress: allow,
  countCode: allow,
  chargeFor: () => allow,
};

/** A class shares one address, so an address may send this many players' scores at full rate. */
const PLAYERS_AN_ADDRESS = 10;

/** Apart from other writes, so that progress can never keep a finished game out. */
const PROGRESS_A_MINUTE = 300;

export function publicAllowances(mode: PublicMode, access: Access, storage: Storage): Allowances {
  const { writesPerMinute, proxies, dailyMegabytes: megabytes } = mode;
  const limit = rateLimits(storage.counts, proxies);
  const forAClass = writesPerMinute * PLAYERS_AN_ADDRESS;
  const writes = limit("writes", writesPerMinute);
  const scoresOfAddress = limit("scores", forAClass);
  const scoresOfPlayer = limit("scores of", writesPerMinute);
  const playsOfAddress = limit("plays", forAClass);
  const joins = limit("joins", forAClass && Math.max(forAClass, 2 * MOST_PLAYERS));
  const writesOfSender = limit("writes of", writesPerMinute);
  const wrongCodes = limit(
    "codes",
    writesPerMinute,
    (seconds) => message("server.tooManyWrongCodes", { seconds }),
  );
  // Progress is too frequent to ask a database about, so each server counts its own.
  const progress = rateLimits(countsInMemory(), proxies)(
    "progress",
    writesPerMinute && PROGRESS_A_MINUTE,
  );
  const daily = meterFor(storage.counts, {
    name: "bytes",
    limit: megabytes * MEGABYTE,
    windowMs: 86_400_000,
    fixed: true,
  });
  const total = new StorageLimit(mode.storageMegabytes, storage.usedBytes);

  async function isAdmin(c: Context): Promise<boolean> {
    // The level is named so that its edit key is not counted as a guess at the admin token.
    const [, shelf, id] = /^\/api\/(levels|packs)\/([^/]+)/.exec(c.req.path) ?? [];
    const item = id ? { shelf: shelf as ShelfName, id } : undefined;
    try {
      return await access.roleOf(c, item) === "admin";
    } catch (error) {
      // An address that has used up its guesses may still write as a visitor.
      if (hasCode(error, "rate_limited")) return false;
      throw error;
    }
  }

  async function count(limit: RateLimit, c: Context, subject?: string): Promise<void> {
    if (!await isAdmin(c)) await limit.take(c, subject);
  }

  return {
    countWrite(c) {
      // A challenge's routes count their own, once they know who is sending.
      if (c.req.path.startsWith("/api/challenges/")) return allow();
      if (/^\/api\/(levels|packs)\/[^/]+\/plays$/.test(c.req.path)) return count(playsOfAddress, c);
      const isScore = c.req.method === "POST" && /^\/api\/levels\/[^/]+\/scores$/.test(c.req.path);
      return count(isScore ? scoresOfAddress : writes, c);
    },
    countScore: (c, name) => count(scoresOfPlayer, c, name),
    countJoin: joins.take,
    countSender: writesOfSender.take,
    countProgress: progress.take,
    countCode: (c, isRight) => isRight ? wrongCodes.check(c) : wrongCodes.take(c),
    chargeFor(c, { keyed, payer } = {}) {
      return async (size) => {
        if (!keyed && await isAdmin(c)) return;
        const bytes = Math.max(size, SMALLEST_WRITE_BYTES);
        await total.refresh(bytes, performance.now());
        total.check(bytes);
        const seconds = await daily.take(payer ?? clientOf(c, proxies), bytes);
        const hours = Math.ceil(seconds / 3600);
        if (seconds) throw tooMany(c, seconds, message("server.dailyLimit", { megabytes, hours }));
        total.add(bytes);
      };
    },
  };
}
