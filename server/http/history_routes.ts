/** Earlier versions and the trash. Both are for a level's author and the admin alone. */
import { type Context, Hono } from "hono";
import { noSuchLevel, notInTrash } from "../../game/library/library_error.ts";
import { idsInTrash, listRevisions, readRevision, trashEntries } from "../levels/history.ts";
import type { Storage } from "../storage.ts";
import { type Access, authorize } from "./access.ts";
import { fieldsOf } from "./requests.ts";

export function historyRoutes({ levels, keys }: Storage, access: Access): Hono {
  const { folder } = levels;

  function authorizedId(c: Context): string {
    const id = c.req.param("id")!;
    if (!levels.has(id) && !levels.isInTrash(id)) throw noSuchLevel();
    authorize(access, c, id);
    return id;
  }

  return new Hono()
    .get(
      "/levels/:id/revisions",
      async (c) => c.json({ revisions: await listRevisions(folder, authorizedId(c)) }),
    )
    .get(
      "/levels/:id/revisions/:revision",
      async (c) => c.json(await readRevision(folder, authorizedId(c), c.req.param("revision"))),
    )
    .post("/levels/:id/restore", async (c) => {
      if (!levels.isInTrash(c.req.param("id"))) throw notInTrash();
      const id = authorizedId(c);
      await levels.restore(id);
      keys.setSuspended(id, false);
      return c.body(null, 204);
    })
    // A POST, because a browser's edit keys are too many for a header and too secret for a URL.
    .post("/trash/search", async (c) => {
      const given: Record<string, unknown> = Object((await fieldsOf(c)).editKeys);
      const isAdmin = access.roleOf(c) === "admin";
      const ids = (await idsInTrash(folder))
        .filter((id) => isAdmin || typeof given[id] === "string" && keys.opens(id, given[id]));
      return c.json({ levels: await trashEntries(folder, ids) });
    });
}
