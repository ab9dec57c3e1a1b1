/** Earlier versions and the trash. Both are for a level's author and the admin alone. */
import { type Context, Hono } from "hono";
import { noSuchLevel, notInTrash } from "../../../game/library/library_error.ts";
import { digest } from "../../digest.ts";
import { bodyOf, fieldsOf } from "../body.ts";
import { authorize } from "../guards/access.ts";
import type { ApiParts } from "./parts.ts";

export function historyRoutes({ storage: { levels }, access }: ApiParts): Hono {
  async function authorizedId(c: Context): Promise<string> {
    const id = c.req.param("id")!;
    if (!await levels.isLive(id) && !await levels.isInTrash(id)) throw noSuchLevel();
    await authorize(access, c, id);
    return id;
  }

  return new Hono()
    .get(
      "/levels/:id/revisions",
      async (c) => c.json({ revisions: await levels.revisions(await authorizedId(c)) }),
    )
    .get(
      "/levels/:id/revisions/:revision",
      async (c) =>
        c.json(await levels.readRevision(await authorizedId(c), c.req.param("revision"))),
    )
    .post("/levels/:id/restore", async (c) => {
      if (!await levels.isInTrash(c.req.param("id"))) throw notInTrash();
      await levels.restore(await authorizedId(c));
      return c.body(null, 204);
    })
    // A POST, because a browser's edit keys are too many for a header and too secret for a URL.
    .post("/trash/search", async (c) => {
      const keys: Record<string, unknown> = Object((await fieldsOf(await bodyOf(c))).editKeys);
      const keyHashOf = (id: string): string | undefined =>
        typeof keys[id] === "string" ? digest(keys[id]) : undefined;
      const isAdmin = await access.roleOf(c) === "admin";
      return c.json({ levels: await levels.trash(isAdmin ? undefined : keyHashOf) });
    });
}
