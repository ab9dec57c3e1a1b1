/** What visitors leave on a saved level or pack: plays, likes and reports. */
import { type Context, Hono } from "hono";
import type { Level } from "../../../game/core/level.ts";
import { message, Refusal } from "../../../game/core/message.ts";
import { replayOf } from "../../../game/core/replay.ts";
import {
  type Published,
  REASON_LENGTH,
  type Reported,
  type ShelfName,
} from "../../../game/library/community/community.ts";
import { ignoreNotFound, LibraryError } from "../../../game/library/library_error.ts";
import { wellFormed } from "../../../game/library/listing.ts";
import { digest } from "../../digest.ts";
import { KINDS } from "../../storage/shelves.ts";
import type { Listed } from "../../storage/storage.ts";
import { bodyOf, fieldsOf } from "../body.ts";
import { authorize } from "../guards/access.ts";
import { idempotencyKeyOf } from "../requests.ts";
import type { ApiParts } from "./parts.ts";

const REPORTED_SHOWN = 100;
const ANY_GAME = { mayLose: true, mayHint: true };

export function feedbackRoutes(parts: ApiParts, shelf: ShelfName): Hono {
  const { storage, shipped, checker, access, allowances } = parts;
  const { feedback } = storage;

  async function find(c: Context): Promise<Listed & { item: Published }> {
    const id = c.req.param("id")!;
    if (shelf === "levels" && shipped.has(id)) {
      throw new LibraryError("read_only", message("community.shippedHasNone"));
    }
    return { item: { shelf, id }, ...await storage[shelf].listed(id) };
  }

  async function levelAt({ id }: Published, index: unknown): Promise<Level> {
    const levels = KINDS[shelf].levelsIn(JSON.parse((await storage[shelf].read(id)).json));
    const level = typeof index === "number" ? levels[index] : undefined;
    if (level) return level;
    throw new Refusal(message("community.badIndex", { most: levels.length - 1 }), "level");
  }

  async function setLike(c: Context, liked: boolean): Promise<Response> {
    const charge = allowances.chargeFor(c);
    const { item } = await find(c);
    const browser = c.req.param("browser")!;
    if (!/^[\w-]{16,64}$/.test(browser)) {
      throw new LibraryError("bad_request", message("community.badBrowser"), "browser");
    }
    // Hashed with the id, so that the store does not show what else one browser likes.
    await feedback.setLike(item, digest(`${item.id}\n${browser}`).slice(0, 32), liked, charge);
    return c.json({ likes: (await find(c)).entry.likes });
  }

  return new Hono()
    .get("/:id/entry", async (c) => c.json((await find(c)).entry))
    .post("/:id/plays", async (c) => {
      const charge = allowances.chargeFor(c);
      const { item, content } = await find(c);
      const fields = await fieldsOf(await bodyOf(c));
      const index = shelf === "packs" ? fields.level : 0;
      const level = await levelAt(item, index);
      const proof = await checker.proofIn(fields.replay ?? fields, level);
      const checked = await checker.check(level, proof, ANY_GAME);
      await feedback.addPlay(item, { ...checked, content, level: index as number }, charge);
      return c.json({ outcome: checked.outcome, score: checked.score }, 201);
    })
    .get("/:id/plays", async (c) => {
      const { item, content } = await find(c);
      await authorize(access, c, item);
      return c.json({ plays: await feedback.plays(item, content) });
    })
    .get("/:id/plays/:play/replay", async (c) => {
      const { item, content } = await find(c);
      await authorize(access, c, item);
      const play = await feedback.playProof(item, content, c.req.param("play"));
      if (!play) throw new LibraryError("not_found", message("community.noPlay"));
      return c.json(replayOf(await levelAt(item, play.level), play.proof));
    })
    .put("/:id/likes/:browser", (c) => setLike(c, true))
    .delete("/:id/likes/:browser", (c) => setLike(c, false))
    .post("/:id/reports", async (c) => {
      const charge = allowances.chargeFor(c);
      const { item } = await find(c);
      const reason = checkReason((await fieldsOf(await bodyOf(c))).reason);
      const mark = digest(`${idempotencyKeyOf(c) ?? ""}\n${reason}`).slice(0, 32);
      await feedback.addReport(item, { mark, reason }, charge);
      return c.json({}, 201);
    })
    .delete("/:id/reports", async (c) => {
      await authorize(access, c);
      await feedback.dismissReports((await find(c)).item);
      return c.body(null, 204);
    });
}

/** The admin's list. What is in the trash is left out, and is listed again if it is restored. */
export function reportRoutes({ storage, access }: ApiParts): Hono {
  return new Hono().get("/reports", async (c) => {
    await authorize(access, c);
    const reported: Reported[] = [];
    for (const item of await storage.feedback.reported()) {
      const listed = await storage[item.shelf].listed(item.id).catch(ignoreNotFound);
      if (!listed) continue;
      const reports = await storage.feedback.reports(item);
      if (reported.push({ ...item, title: listed.entry.title, reports }) === REPORTED_SHOWN) break;
    }
    return c.json({ reported });
  });
}

function checkReason(given: unknown): string {
  const text = typeof given === "string" ? wellFormed(given) : "";
  const reason = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  if (reason && [...reason].length <= REASON_LENGTH) return reason;
  throw new Refusal(message("community.badReason", { most: REASON_LENGTH }), "reason");
}
