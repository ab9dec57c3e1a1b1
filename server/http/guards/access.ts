/** Who may change what. */
import { createHmac } from "node:crypto";
import type { Context } from "hono";
import { message } from "../../../game/core/message.ts";
import type { Published, ShelfName } from "../../../game/library/community/community.ts";
import { LibraryError } from "../../../game/library/library_error.ts";
import { digest } from "../../digest.ts";
import type { Storage } from "../../storage/storage.ts";
import type { PublicMode } from "./public_mode.ts";
import { rateLimits } from "./rate_limit.ts";

/** The one person of the default mode is the `admin`. */
export type Role = "admin" | "author" | "visitor";

export interface Access {
  /** A new level's edit key, in the mode that has them. The same two texts give the same key. */
  editKey(salt: string, idempotencyKey?: string): string | undefined;
  /** What the sender is to a level or pack or, without one, to the server. */
  roleOf(c: Context, item?: Published): Promise<Role>;
  /** Never in the default mode, which has no token. */
  sentAdminToken(c: Context): Promise<boolean>;
}

export const TRUSTING: Access = {
  editKey: () => undefined,
  roleOf: () => Promise.resolve("admin"),
  sentAdminToken: () => Promise.resolve(false),
};

export function keyedAccess(
  storage: Pick<Storage, ShelfName | "counts">,
  mode: PublicMode,
): Access {
  const { adminToken, writesPerMinute, proxies } = mode;
  const limit = rateLimits(storage.counts, proxies);
  // Each wrong secret is a guess at the admin token, but counts once however often a page sends it.
  const guesses = limit("guesses", writesPerMinute);
  const repeats = limit("guess", writesPerMinute && 1);

  async function roleOf(c: Context, item?: Published): Promise<Role> {
    const secret = bearerOf(c);
    if (!secret) return "visitor";
    const hash = digest(secret);
    if (item && await storage[item.shelf].opensWith(item.id, hash)) return "author";
    // Comparing hashes takes a time that says nothing about the token.
    if (adminToken && hash === digest(adminToken)) {
      await guesses.check(c);
      return "admin";
    }
    if (await repeats.isUsedUp(c, hash)) return "visitor";
    await guesses.check(c);
    // Of several requests that come at once with one secret, only the first is counted.
    if (await repeats.tryTake(c, hash)) await guesses.take(c);
    return "visitor";
  }

  return {
    editKey: (salt, idempotencyKey = "") => keyFrom(salt, idempotencyKey),
    roleOf,
    sentAdminToken: async (c) => await roleOf(c) === "admin",
  };
}

/** A secret key that can be worked out again, for a request that is sent twice. */
export function keyFrom(salt: string, text: string): string {
  return createHmac("sha256", salt).update(text).digest("base64url").slice(0, 32);
}

/** Refuses all but the admin and, where a level or pack is named, its author. */
export async function authorize(access: Access, c: Context, item?: Published): Promise<Role> {
  const role = await access.roleOf(c, item);
  if (role !== "visitor") return role;
  const reason = item ? message("server.needsKey") : message("server.needsAdmin");
  throw new LibraryError(bearerOf(c) ? "forbidden" : "unauthorized", reason);
}

export function bearerOf(c: Context): string | undefined {
  return c.req.header("Authorization")?.match(/^Bearer +(.+)$/i)?.[1];
}
