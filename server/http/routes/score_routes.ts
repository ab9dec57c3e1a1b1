/** The score table of any shipped, saved or daily level. */
import { type Context, Hono } from "hono";
import type { Level } from "../../../game/core/level.ts";
import { rankOf } from "../../../game/core/rank.ts";
import { replayOf } from "../../../game/core/replay.ts";
import { playableContent } from "../../../game/level/content.ts";
import { TABLE_SIZE } from "../../../game/library/library.ts";
import { checkName, tidyName } from "../../../game/library/score_check.ts";
import { digest } from "../../digest.ts";
import { dailyLevels } from "../../scores/daily_levels.ts";
import type { ScoreTable } from "../../storage/storage.ts";
import { bodyOf, fieldsOf } from "../body.ts";
import { authorize } from "../guards/access.ts";
import { limitOf, receiptOf } from "../requests.ts";
import type { ApiParts } from "./parts.ts";

interface Scored {
  table: ScoreTable;
  /** Gives the level and, if only one deal counts, its seed and dealer. */
  load(): Promise<{ level: Level; seed?: number; dealer?: number }>;
}

export function scoreRoutes({ storage, shipped, checker, access, allowances }: ApiParts): Hono {
  const { levels, scores } = storage;
  const dailyWith = dailyLevels(checker);

  async function tableOf(c: Context): Promise<Scored> {
    const id = c.req.param("id")!;
    const daily = dailyWith(id);
    // Two dates can have one level, so a daily's table goes by its id.
    if (daily) return { table: { content: digest(id), rank: "score" }, load: daily };
    const level: Level = JSON.parse((shipped.get(id) ?? await levels.read(id)).json);
    const table = { content: digest(await playableContent(level)), rank: rankOf(level) };
    return { table, load: () => Promise.resolve({ level }) };
  }

  async function moderate(c: Context, change: "remove" | "restore"): Promise<Response> {
    const { table } = await tableOf(c);
    await authorize(access, c);
    await scores[change](table, c.req.param("score")!);
    return c.body(null, 204);
  }

  return new Hono()
    .get("/levels/:id/scores", async (c) => {
      const { table } = await tableOf(c);
      return c.json({ scores: await scores.best(table, limitOf(c, TABLE_SIZE)) });
    })
    .get("/levels/:id/bests", async (c) => {
      const { table } = await tableOf(c);
      const name = tidyName(c.req.query("name"));
      return c.json({ scores: await scores.bestOfEach(table, limitOf(c, TABLE_SIZE), name) });
    })
    .post("/levels/:id/scores", async (c) => {
      const { load, table } = await tableOf(c);
      const body = await bodyOf(c);
      const fields = await fieldsOf(body);
      const [name, receipt] = [checkName(fields.name), receiptOf(c, body)];
      await allowances.countScore(c, name);
      const charge = allowances.chargeFor(c);
      const { level, seed, dealer } = await load();
      const proof = await checker.proofIn(fields.replay, level);
      const checked = await checker.check(level, proof, { seed, dealer });
      return c.json(await scores.add(table, { ...checked, name, receipt }, charge), 201);
    })
    .get("/levels/:id/scores/:score", async (c) => {
      const { table } = await tableOf(c);
      return c.json(await scores.find(table, c.req.param("score")));
    })
    .get("/levels/:id/scores/:score/replay", async (c) => {
      const { load, table } = await tableOf(c);
      const proof = await scores.proof(table, c.req.param("score"));
      return c.json(replayOf((await load()).level, proof));
    })
    .delete("/levels/:id/scores/:score", (c) => moderate(c, "remove"))
    .post("/levels/:id/scores/:score/restore", (c) => moderate(c, "restore"));
}
