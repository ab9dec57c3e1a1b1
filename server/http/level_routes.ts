/** Listing, reading, saving and deleting levels. */
import { type Context, Hono } from "hono";
import { message } from "../../game/core/message.ts";
import { readLevel } from "../../game/level/read.ts";
import { LibraryError, noSuchLevel, shippedLevel } from "../../game/library/library_error.ts";
import { newLevelId } from "../../game/library/listing.ts";
import type { Storage } from "../storage.ts";
import { type Access, authorize, type Role } from "./access.ts";
import { levelResponse } from "./level_response.ts";
import { bodyOf, listQueryOf, namesVersion } from "./requests.ts";

export function levelRoutes({ levels, shipped, keys }: Storage, access: Access): Hono {
  function authorizeChange(c: Context, id: string): Role {
    if (shipped.has(id)) throw shippedLevel();
    if (!levels.has(id)) throw noSuchLevel();
    return authorize(access, c, id);
  }

  return new Hono()
    .get("/levels", async (c) => c.json(await levels.index.list(listQueryOf(c))))
    .post("/levels", async (c) => {
      const { level } = await readLevel(await bodyOf(c));
      const id = newLevelId(level.title);
      // The key comes first, so that no crash leaves a level that nobody can change.
      const editKey = access.issueKey(id);
      const saved = await levels.create(id, level);
      return c.json({ ...saved, editKey }, 201, { ETag: saved.version, Location: `levels/${id}` });
    })
    .get("/levels/:id", async (c) => {
      const id = c.req.param("id");
      return levelResponse(c.req.raw, shipped.get(id) ?? await levels.read(id));
    })
    .put("/levels/:id", async (c) => {
      const id = c.req.param("id");
      authorizeChange(c, id);
      const expected = c.req.header("If-Match");
      if (!expected) throw new LibraryError("version_required", message("server.needsVersion"));
      const { level } = await readLevel(await bodyOf(c));
      const saved = await levels.update(id, level, (version) => namesVersion(expected, version));
      return c.json(saved, 200, { ETag: saved.version });
    })
    .delete("/levels/:id", async (c) => {
      const id = c.req.param("id");
      const role = authorizeChange(c, id);
      const expected = c.req.header("If-Match") ?? "*";
      await levels.remove(id, (version) => namesVersion(expected, version));
      keys.setSuspended(id, role === "admin");
      return c.body(null, 204);
    })
    .get("/levels/:id/access", (c) => {
      const id = c.req.param("id");
      return c.json({ edit: !shipped.has(id) && access.roleOf(c, id) !== "visitor" });
    });
}
