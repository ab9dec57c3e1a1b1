/** Puts the guards and the routes together. */
import { Context, Hono, type MiddlewareHandler } from "hono";
import { methodNotAllowed } from "hono/method-not-allowed";
import { message } from "../../game/core/message.ts";
import { LibraryError } from "../../game/library/library_error.ts";
import type { Judges } from "../scores/judges.ts";
import type { Site } from "../site.ts";
import type { Storage } from "../storage.ts";
import { keyedAccess, TRUSTING } from "./access.ts";
import { errorResponse } from "./errors.ts";
import { historyRoutes } from "./history_routes.ts";
import { levelResponse, plainlyReadId } from "./level_response.ts";
import { levelRoutes } from "./level_routes.ts";
import { whyForeign } from "./local_only.ts";
import { RateLimit } from "./rate_limit.ts";
import { scoreRoutes } from "./score_routes.ts";
import { siteRoutes } from "./site_routes.ts";

export interface PublicMode {
  writesPerMinute: number;
  /** How many reverse proxies stand between the server and its visitors. */
  proxies: number;
  adminToken?: string;
}

interface Parts {
  site: Site;
  storage: Storage;
  judges: Judges;
  /** Absent in the default, one-person mode. */
  publicMode?: PublicMode;
}

export type App = (request: Request, info: Deno.ServeHandlerInfo) => Response | Promise<Response>;

export function createApp(parts: Parts): App {
  const router = createRouter(parts);
  return (request, info) => {
    const foreign = parts.publicMode ? undefined : whyForeign(request);
    if (foreign) return errorResponse(new LibraryError("forbidden", foreign), new Context(request));
    // Reading a level is by far the commonest request, and the router would double its cost.
    const id = plainlyReadId(request);
    if (!id) return router.fetch(request, info);
    return parts.storage.levels.memory.recall(id)
      .then((served) => served ? levelResponse(request, served) : router.fetch(request, info));
  };
}

function createRouter({ site, storage, judges, publicMode }: Parts): Hono {
  const app = new Hono();
  let access = TRUSTING;
  if (publicMode) {
    const { writesPerMinute, proxies, adminToken } = publicMode;
    access = keyedAccess(storage.keys, new RateLimit(writesPerMinute, proxies), adminToken);
    app.on(["POST", "PUT", "DELETE"], "/api/*", limited(new RateLimit(writesPerMinute, proxies)));
  }
  return app
    .use("/api/*", (c, next) => {
      c.header("Cache-Control", "no-store");
      c.header("X-Content-Type-Options", "nosniff");
      return next();
    })
    .route("/api", levelRoutes(storage, access))
    .route("/api", historyRoutes(storage, access))
    .route("/api", scoreRoutes(storage, access, judges))
    .use(methodNotAllowed({
      app,
      onMethodNotAllowed(c, allowed) {
        const methods = allowed.join(", ");
        c.header("Allow", methods);
        const reason = message("server.wrongMethod", { methods });
        return errorResponse(new LibraryError("method_not_allowed", reason), c);
      },
    }))
    .route("/", siteRoutes(site))
    .notFound((c) => errorResponse(new LibraryError("not_found", message("server.noRoute")), c))
    .onError(errorResponse);
}

function limited(writes: RateLimit): MiddlewareHandler {
  return (c, next) => {
    writes.check(c);
    writes.count(c);
    return next();
  };
}
