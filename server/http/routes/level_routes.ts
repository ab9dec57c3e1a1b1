/** Listing, reading, saving and deleting levels. */
import { type Context, Hono } from "hono";
import { message } from "../../../game/core/message.ts";
import { readLevel } from "../../../game/level/read.ts";
import { writeLevel } from "../../../game/level/write.ts";
import { randomHex } from "../../../game/library/library.ts";
import { LibraryError, noSuchLevel, shippedLevel } from "../../../game/library/library_error.ts";
import { newLevelId } from "../../../game/library/listing.ts";
import { digest } from "../../digest.ts";
import { bodyOf } from "../body.ts";
import { authorize, type Role } from "../guards/access.ts";
import { levelResponse } from "../level_response.ts";
import { idempotencyKeyOf, listQueryOf, namesVersion, receiptOf } from "../requests.ts";
import type { ApiParts } from "./parts.ts";

export function levelRoutes({ storage: { levels }, shipped, access, allowances }: ApiParts): Hono {
  async function authorizeChange(c: Context, id: string): Promise<Role> {
    if (shipped.has(id)) throw shippedLevel();
    if (!await levels.isLive(id)) throw noSuchLevel();
    return authorize(access, c, id);
  }

  return new Hono()
    .get("/levels", async (c) => c.json(await levels.list(listQueryOf(c))))
    .post("/levels", async (c) => {
      const { level } = await readLevel(await bodyOf(c));
      const text = await writeLevel(level);
      const keyFrom = (salt: string): string | undefined =>
        access.editKey(salt, idempotencyKeyOf(c));
      const salt = randomHex(24);
      const newKey = keyFrom(salt);
      const { id, version, salt: firstSalt } = await levels.create({
        id: newLevelId(level.title),
        text,
        keyHash: newKey && digest(newKey),
        salt,
        receipt: receiptOf(c, text),
      }, allowances.chargeFor(c));
      const headers = { ETag: version, Location: `levels/${id}` };
      return c.json({ id, version, editKey: keyFrom(firstSalt) }, 201, headers);
    })
    .get("/levels/:id", async (c) => {
      const id = c.req.param("id");
      return levelResponse(c.req.raw, shipped.get(id) ?? await levels.read(id));
    })
    .put("/levels/:id", async (c) => {
      const id = c.req.param("id");
      await authorizeChange(c, id);
      const expected = c.req.header("If-Match");
      if (!expected) throw new LibraryError("version_required", message("server.needsVersion"));
      const text = await writeLevel((await readLevel(await bodyOf(c))).level);
      const saved = await levels.update(id, text, namesVersion(expected), allowances.chargeFor(c));
      return c.json(saved, 200, { ETag: saved.version });
    })
    .delete("/levels/:id", async (c) => {
      const id = c.req.param("id");
      const suspendKey = await authorizeChange(c, id) === "admin";
      await levels.remove(id, namesVersion(c.req.header("If-Match") ?? "*"), { suspendKey });
      return c.body(null, 204);
    })
    .get("/levels/:id/access", async (c) => {
      const id = c.req.param("id");
      return c.json({ edit: !shipped.has(id) && await access.roleOf(c, id) !== "visitor" });
    })
    .get("/access", async (c) => c.json({ admin: await access.roleOf(c) === "admin" }));
}
