/** Listing, reading, saving and deleting the levels or the packs. */
import { type Context, Hono } from "hono";
import { message } from "../../../game/core/message.ts";
import type { ShelfName } from "../../../game/library/community/community.ts";
import { randomHex } from "../../../game/library/library.ts";
import { LibraryError, noSuchLevel, shippedLevel } from "../../../game/library/library_error.ts";
import { newLevelId } from "../../../game/library/listing.ts";
import { digest } from "../../digest.ts";
import { KINDS } from "../../storage/shelves.ts";
import { bodyOf } from "../body.ts";
import { authorize, type Role } from "../guards/access.ts";
import { levelResponse } from "../level_response.ts";
import { listQueryOf } from "../list_query.ts";
import { idempotencyKeyOf, namesVersion, receiptOf } from "../requests.ts";
import type { ApiParts } from "./parts.ts";

export function savingRoutes(parts: ApiParts, name: ShelfName): Hono {
  const { storage: { [name]: shelf }, access, allowances } = parts;
  const shipped = name === "levels" ? parts.shipped : undefined;
  const kind = KINDS[name];

  async function authorizeChange(c: Context, id: string): Promise<Role> {
    if (shipped?.has(id)) throw shippedLevel();
    if (!await shelf.isLive(id)) throw noSuchLevel();
    return authorize(access, c, { shelf: name, id });
  }

  async function sentIn(c: Context): Promise<{ title: string; text: string }> {
    const held = await kind.read(await bodyOf(c, { limit: kind.limit }));
    return { title: held.title, text: await kind.write(held) };
  }

  return new Hono()
    .get("/", async (c) => {
      const { levels, ...page } = await shelf.list(listQueryOf(c));
      return c.json({ [name]: levels, ...page });
    })
    .post("/", async (c) => {
      const { title, text } = await sentIn(c);
      const keyFrom = (salt: string): string | undefined =>
        access.editKey(salt, idempotencyKeyOf(c));
      const salt = randomHex(24);
      const newKey = keyFrom(salt);
      const { id, version, salt: firstSalt } = await shelf.create({
        id: newLevelId(title),
        text,
        keyHash: newKey && digest(newKey),
        salt,
        receipt: receiptOf(c, text),
      }, allowances.chargeFor(c));
      const headers = { ETag: version, Location: `${name}/${id}` };
      return c.json({ id, version, editKey: keyFrom(firstSalt) }, 201, headers);
    })
    .get("/:id", async (c) => {
      const id = c.req.param("id");
      return levelResponse(c.req.raw, shipped?.get(id) ?? await shelf.read(id));
    })
    .put("/:id", async (c) => {
      const id = c.req.param("id");
      await authorizeChange(c, id);
      const expected = c.req.header("If-Match");
      if (!expected) throw new LibraryError("version_required", message("server.needsVersion"));
      const { text } = await sentIn(c);
      const saved = await shelf.update(id, text, namesVersion(expected), allowances.chargeFor(c));
      return c.json(saved, 200, { ETag: saved.version });
    })
    .delete("/:id", async (c) => {
      const id = c.req.param("id");
      const suspendKey = await authorizeChange(c, id) === "admin";
      await shelf.remove(id, namesVersion(c.req.header("If-Match") ?? "*"), { suspendKey });
      return c.body(null, 204);
    })
    .get("/:id/access", async (c) => {
      const id = c.req.param("id");
      const edit = !shipped?.has(id) && await access.roleOf(c, { shelf: name, id }) !== "visitor";
      return c.json({ edit });
    });
}
