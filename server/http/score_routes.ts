/** The score table of any shipped or saved level. */
import { type Context, Hono } from "hono";
import type { Level } from "../../game/core/level.ts";
import { replayFrom } from "../../game/level/read.ts";
import { checkName } from "../../game/library/score_check.ts";
import type { Judges } from "../scores/judges.ts";
import type { Storage } from "../storage.ts";
import { type Access, authorize } from "./access.ts";
import { fieldsOf, limitOf } from "./requests.ts";

const TABLE_SIZE = 100;

export function scoreRoutes(storage: Storage, access: Access, judges: Judges): Hono {
  const { levels, shipped, scores } = storage;

  async function levelOf(c: Context): Promise<Level> {
    const id = c.req.param("id")!;
    return JSON.parse((shipped.get(id) ?? await levels.read(id)).json);
  }

  return new Hono()
    .get(
      "/levels/:id/scores",
      async (c) => c.json({ scores: await scores.best(await levelOf(c), limitOf(c, TABLE_SIZE)) }),
    )
    .post("/levels/:id/scores", async (c) => {
      const level = await levelOf(c);
      const fields = await fieldsOf(c);
      const name = checkName(fields.name);
      const judgement = await judges.judge({ level, replay: await replayFrom(fields.replay) });
      return c.json(await scores.add(level, name, judgement), 201);
    })
    .get(
      "/levels/:id/scores/:score/replay",
      async (c) => c.json(await scores.replay(await levelOf(c), c.req.param("score"))),
    )
    .delete("/levels/:id/scores/:score", async (c) => {
      const level = await levelOf(c);
      authorize(access, c);
      await scores.remove(level, c.req.param("score"));
      return c.body(null, 204);
    });
}
