/** The shared library. Levels and packs have the same routes, each under its own path. */
import { Hono } from "hono";
import type { Pack } from "../../../game/core/level.ts";
import { message } from "../../../game/core/message.ts";
import type { ShelfName } from "../../../game/library/community/community.ts";
import { LibraryError } from "../../../game/library/library_error.ts";
import type { Label, MessageKey } from "../../../game/messages/catalogue.ts";
import { errorResponse } from "../errors.ts";
import { feedbackRoutes, reportRoutes } from "./feedback_routes.ts";
import { historyRoutes, trashRoutes } from "./history_routes.ts";
import type { ApiParts } from "./parts.ts";
import { savingRoutes } from "./saving_routes.ts";

/** The refusals that speak of a level, and what they say of a pack. */
const OF_A_PACK: Partial<Record<MessageKey, Label>> = {
  "server.noLevel": "community.noPack",
  "server.stale": "community.stalePack",
  "server.needsKey": "community.needsPackKey",
  "server.notInTrash": "community.packNotInTrash",
};

export function libraryRoutes(parts: ApiParts): Hono {
  return new Hono()
    .route("/levels", shelfRoutes(parts, "levels"))
    .route("/", trashRoutes(parts, "levels"))
    .route("/packs", packRoutes(parts))
    .route("/", reportRoutes(parts))
    .get("/access", async (c) => c.json({ admin: await parts.access.roleOf(c) === "admin" }));
}

function shelfRoutes(parts: ApiParts, shelf: ShelfName): Hono {
  return new Hono()
    .route("/", savingRoutes(parts, shelf))
    .route("/", historyRoutes(parts, shelf))
    .route("/", feedbackRoutes(parts, shelf));
}

function packRoutes(parts: ApiParts): Hono {
  return shelfRoutes(parts, "packs")
    .route("/", trashRoutes(parts, "packs"))
    // A card shows one level of a pack, and must not cost the whole of it.
    .get("/:id/levels/:index{[0-9]+}", async (c) => {
      const pack: Pack = JSON.parse((await parts.storage.packs.read(c.req.param("id"))).json);
      const level = pack.levels[Number(c.req.param("index"))];
      if (level) return c.json(level);
      const most = pack.levels.length - 1;
      throw new LibraryError("not_found", message("community.badIndex", { most }));
    })
    .onError((error, c) => errorResponse(speakingOfPack(error), c));
}

function speakingOfPack(error: Error): Error {
  if (!(error instanceof LibraryError)) return error;
  const key = OF_A_PACK[error.reason.key];
  return key ? new LibraryError(error.code, message(key), error.path) : error;
}
