/** Reads the parts of a request, refusing what does not fit. */
import type { Context } from "hono";
import { LIMITS } from "../../game/core/limits.ts";
import { message } from "../../game/core/message.ts";
import { GAME_NAMES } from "../../game/level/games.ts";
import { readJson } from "../../game/level/text/json.ts";
import { readUpTo, tooLarge } from "../../game/level/text/size.ts";
import { decodeText } from "../../game/level/text/decode.ts";
import type { ListQuery } from "../../game/library/library.ts";
import { LibraryError } from "../../game/library/library_error.ts";
import { PAGE_SIZE } from "../../game/library/listing.ts";

const LARGEST_PAGE = 1000;

/** Refuses a body that is too large without reading more of it than the limit. */
export async function bodyOf(c: Context): Promise<Uint8Array> {
  const { body } = c.req.raw;
  if (!body) return new Uint8Array();
  const announced = Number(c.req.header("Content-Length") ?? 0);
  const bytes = announced > LIMITS.levelBytes
    ? undefined
    : await readUpTo(body, LIMITS.levelBytes).catch(() => {
      throw new LibraryError("bad_request", message("server.cutOff"));
    });
  if (!bytes) throw new LibraryError("too_large", tooLarge("levelBytes").reason);
  return bytes;
}

/** The fields of a body that is a JSON object. Anything else that is JSON has none. */
export async function fieldsOf(c: Context): Promise<Record<string, unknown>> {
  return await readJson(
    decodeText(await bodyOf(c)).text,
    (json) => Promise.resolve({ ...Object(json) }),
  );
}

export function listQueryOf(c: Context): ListQuery {
  const { game, q, after, unfinished } = c.req.query();
  if (game && !GAME_NAMES.includes(game)) {
    const reason = message("server.badGame", { games: GAME_NAMES.join(", ") });
    throw new LibraryError("bad_request", reason, "game");
  }
  return {
    game,
    q,
    after,
    limit: limitOf(c, PAGE_SIZE),
    unfinished: !/^(false|0)$/.test(unfinished ?? ""),
  };
}

export function limitOf(c: Context, usual: number): number {
  const limit = c.req.query("limit");
  if (!limit) return usual;
  if (/^\d+$/.test(limit) && Number(limit) > 0) return Math.min(Number(limit), LARGEST_PAGE);
  throw new LibraryError("bad_request", message("server.badLimit"), "limit");
}

/** Whether an `If-Match` or `If-None-Match` names a version. A compressing proxy weakens tags. */
export function namesVersion(header: string, version: string): boolean {
  return header.split(",").some((tag) => ["*", version].includes(tag.trim().replace(/^W\//, "")));
}
