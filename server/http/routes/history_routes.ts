/** Earlier versions and the trash. Both are for the author and the admin alone. */
import { type Context, Hono } from "hono";
import type { ShelfName } from "../../../game/library/community/community.ts";
import { noSuchLevel, notInTrash } from "../../../game/library/library_error.ts";
import { digest } from "../../digest.ts";
import { bodyOf, fieldsOf } from "../body.ts";
import { authorize } from "../guards/access.ts";
import type { ApiParts } from "./parts.ts";

export function historyRoutes({ storage, access }: ApiParts, name: ShelfName): Hono {
  const shelf = storage[name];

  async function authorizedId(c: Context): Promise<string> {
    const id = c.req.param("id")!;
    if (!await shelf.isLive(id) && !await shelf.isInTrash(id)) throw noSuchLevel();
    await authorize(access, c, { shelf: name, id });
    return id;
  }

  return new Hono()
    .get(
      "/:id/revisions",
      async (c) => c.json({ revisions: await shelf.revisions(await authorizedId(c)) }),
    )
    .get(
      "/:id/revisions/:revision",
      async (c) => c.json(await shelf.readRevision(await authorizedId(c), c.req.param("revision"))),
    )
    .post("/:id/restore", async (c) => {
      if (!await shelf.isInTrash(c.req.param("id"))) throw notInTrash();
      await shelf.restore(await authorizedId(c));
      return c.body(null, 204);
    });
}

/** A POST, because a browser's edit keys are too many for a header and too secret for a URL. */
export function trashRoutes({ storage, access }: ApiParts, name: ShelfName): Hono {
  return new Hono().post("/trash/search", async (c) => {
    const keys: Record<string, unknown> = Object((await fieldsOf(await bodyOf(c))).editKeys);
    const keyHashOf = (id: string): string | undefined =>
      typeof keys[id] === "string" ? digest(keys[id]) : undefined;
    const isAdmin = await access.roleOf(c) === "admin";
    return c.json({ [name]: await storage[name].trash(isAdmin ? undefined : keyHashOf) });
  });
}
