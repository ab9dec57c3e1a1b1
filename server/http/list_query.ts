/** Reads the parameters of a list, refusing what does not fit. */
import type { Context } from "hono";
import { message } from "../../game/core/message.ts";
import type { Verdict } from "../../game/core/solver.ts";
import { GAME_NAMES } from "../../game/level/games.ts";
import {
  boundNames,
  type Bounds,
  type Measure,
  type Sort,
  SORTS,
} from "../../game/library/community/community.ts";
import type { ListQuery } from "../../game/library/library.ts";
import { LibraryError } from "../../game/library/library_error.ts";
import { PAGE_SIZE } from "../../game/library/listing.ts";
import type { MessageKey } from "../../game/messages/catalogue.ts";
import { limitOf } from "./requests.ts";

const VERDICTS: Verdict[] = ["winnable", "unwinnable", "unknown"];

const COUNT = { form: /^\d{1,9}$/, refusal: "community.badCount" } as const;
const SHARE = { form: /^(0?\.\d{1,20}|0|1(\.0+)?)$/, refusal: "community.badShare" } as const;
const MEASURES = {
  difficulty: SHARE,
  plays: COUNT,
  likes: COUNT,
  clearRate: SHARE,
} satisfies Record<Measure, { form: RegExp; refusal: MessageKey }>;

export function listQueryOf(c: Context): ListQuery {
  const { q, after, unfinished } = c.req.query();
  return {
    game: choiceOf(c, "game", GAME_NAMES),
    sort: choiceOf(c, "sort", Object.keys(SORTS) as Sort[]),
    verdict: choiceOf(c, "verdict", VERDICTS),
    ...boundsOf(c),
    q,
    after,
    limit: limitOf(c, PAGE_SIZE),
    unfinished: !/^(false|0)$/.test(unfinished ?? ""),
  };
}

function choiceOf<T extends string>(c: Context, name: string, choices: T[]): T | undefined {
  const given = c.req.query(name) as T | undefined;
  if (!given || choices.includes(given)) return given || undefined;
  const reason = message("server.badChoice", { name, choices: choices.join(", ") });
  throw new LibraryError("bad_request", reason, name);
}

function boundsOf(c: Context): Bounds {
  const bounds: Bounds = {};
  for (const [measure, { form, refusal }] of Object.entries(MEASURES)) {
    for (const name of boundNames(measure as Measure)) {
      const given = c.req.query(name);
      if (!given) continue;
      if (!form.test(given)) {
        throw new LibraryError("bad_request", message(refusal, { name }), name);
      }
      bounds[name] = Number(given);
    }
  }
  return bounds;
}
