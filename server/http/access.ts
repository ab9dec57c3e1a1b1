/** Who may change what. */
import type { Context } from "hono";
import { message } from "../../game/core/message.ts";
import { LibraryError } from "../../game/library/library_error.ts";
import { digest } from "../digest.ts";
import type { EditKeys } from "../levels/edit_keys.ts";
import type { RateLimit } from "./rate_limit.ts";

/** The one person of the default mode is the `admin`. */
export type Role = "admin" | "author" | "visitor";

export interface Access {
  /** A new level's edit key, in the mode that has them. */
  issueKey(level: string): string | undefined;
  /** What the sender is to a level or, without one, to the server. */
  roleOf(c: Context, level?: string): Role;
}

export const TRUSTING: Access = { issueKey: () => undefined, roleOf: () => "admin" };

/** `guesses` counts wrong secrets, which reads can carry as well as writes. */
export function keyedAccess(keys: EditKeys, guesses: RateLimit, adminToken?: string): Access {
  return {
    issueKey: (level) => keys.issue(level),
    roleOf(c, level) {
      const secret = bearerOf(c);
      if (!secret) return "visitor";
      if (level && keys.opens(level, secret)) return "author";
      guesses.check(c);
      // Comparing hashes takes a time that says nothing about the token.
      if (adminToken && digest(secret) === digest(adminToken)) return "admin";
      guesses.count(c);
      return "visitor";
    },
  };
}

/** Refuses all but the admin and, where a level is named, its author. */
export function authorize(access: Access, c: Context, level?: string): Role {
  const role = access.roleOf(c, level);
  if (role !== "visitor") return role;
  const reason = level ? message("server.needsKey") : message("server.needsAdmin");
  throw new LibraryError(bearerOf(c) ? "forbidden" : "unauthorized", reason);
}

function bearerOf(c: Context): string | undefined {
  return c.req.header("Authorization")?.match(/^Bearer +(.+)$/i)?.[1];
}
