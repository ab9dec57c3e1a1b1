/** The score table of any shipped or saved level. */
import { type Context, Hono } from "hono";
import type { Level } from "../../../game/core/level.ts";
import { rankOf } from "../../../game/core/rank.ts";
import { playableContent } from "../../../game/level/content.ts";
import { TABLE_SIZE } from "../../../game/library/library.ts";
import { checkName, replayOf, tidyName } from "../../../game/library/score_check.ts";
import { digest } from "../../digest.ts";
import type { ScoreTable } from "../../storage/storage.ts";
import { bodyOf, fieldsOf } from "../body.ts";
import { authorize } from "../guards/access.ts";
import { limitOf, receiptOf } from "../requests.ts";
import type { ApiParts } from "./parts.ts";

export function scoreRoutes({ storage, shipped, checker, access, allowances }: ApiParts): Hono {
  const { levels, scores } = storage;

  async function tableOf(c: Context): Promise<{ level: Level; table: ScoreTable }> {
    const id = c.req.param("id")!;
    const level: Level = JSON.parse((shipped.get(id) ?? await levels.read(id)).json);
    return { level, table: { content: digest(await playableContent(level)), rank: rankOf(level) } };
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
      const { level, table } = await tableOf(c);
      const body = await bodyOf(c);
      const fields = await fieldsOf(body);
      const [name, receipt] = [checkName(fields.name), receiptOf(c, body)];
      await allowances.countScore(c, name);
      const charge = allowances.chargeFor(c);
      const checked = await checker.check(level, fields.replay);
      return c.json(await scores.add(table, { ...checked, name, receipt }, charge), 201);
    })
    .get("/levels/:id/scores/:score", async (c) => {
      const { table } = await tableOf(c);
      return c.json(await scores.find(table, c.req.param("score")));
    })
    .get("/levels/:id/scores/:score/replay", async (c) => {
      const { level, table } = await tableOf(c);
      return c.json(replayOf(await scores.proof(table, c.req.param("score")), level));
    })
    .delete("/levels/:id/scores/:score", (c) => moderate(c, "remove"))
    .post("/levels/:id/scores/:score/restore", (c) => moderate(c, "restore"));
}
