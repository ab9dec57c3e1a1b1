/** Who may change what. */
import { createHmac } from "node:crypto";
import type { Context } from "hono";
import { message } from "../../../game/core/message.ts";
import type { Published, ShelfName } from "../../../game/library/community/community.ts";
import { LibraryError } from "../../../game/library/library_error.ts";
import { digest } from "../../digest.ts";
import type { Storage } from "../../storage/storage.ts";
import type { PublicMode } from "./public_mode.ts";
import { RateLimit } from "./rate_limit.ts";

/** The one person of the default mode is the `admin`. */
export type Role = "admin" | "author" | "visitor";

export interface Access {
  /** A new level's edit key, in the mode that has them. The same two texts give the same key. */
  editKey(salt: string, idempotencyKey?: string): string | undefined;
  /** What the sender is to a level or pack or, without one, to the server. */
  roleOf(c: Context, item?: Published): Promise<Role>;
}

export const TRUSTING: Access = {
  editKey: () => undefined,
  roleOf: () => Promise.resolve("admin"),
};

export function keyedAccess(shelves: Pick<Storage, ShelfName>, mode: PublicMode): Access {
  const { adminToken, writesPerMinute, proxies } = mode;
  // Each wrong secret is a guess at the admin token, but counts once however often a page sends it.
  const guesses = new RateLimit(writesPerMinute, proxies);
  const repeats = new RateLimit(1, proxies);
  return {
    editKey: (salt, idempotencyKey = "") => keyFrom(salt, idempotencyKey),
    async roleOf(c, item) {
      const secret = bearerOf(c);
      if (!secret) return "visitor";
      const hash = digest(secret);
      if (item && await shelves[item.shelf].opensWith(item.id, hash)) return "author";
      if (repeats.isUsedUp(c, hash)) return "visitor";
      guesses.check(c);
      // Comparing hashes takes a time that says nothing about the token.
      if (adminToken && hash === digest(adminToken)) return "admin";
      guesses.count(c);
      repeats.count(c, hash);
      return "visitor";
    },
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
