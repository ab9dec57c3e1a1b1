/** Puts the guards and the routes together. */
import { Context, Hono } from "hono";
import { methodNotAllowed } from "hono/method-not-allowed";
import { message } from "../../game/core/message.ts";
import { LibraryError } from "../../game/library/library_error.ts";
import type { Site } from "../site.ts";
import { run } from "../storage/sql/sql.ts";
import { errorResponse } from "./errors.ts";
import { keyedAccess, TRUSTING } from "./guards/access.ts";
import { publicAllowances, UNLIMITED } from "./guards/allowances.ts";
import { clientOf } from "./guards/client_address.ts";
import { isFromThisMachine, whyForeign } from "./guards/local_only.ts";
import type { PublicMode } from "./guards/public_mode.ts";
import { levelResponse, plainlyReadId } from "./level_response.ts";
import { challengeRoutes } from "./routes/challenge_routes.ts";
import { libraryRoutes } from "./routes/library_routes.ts";
import type { ApiParts } from "./routes/parts.ts";
import { playerRoutes } from "./routes/player_routes.ts";
import { scoreRoutes } from "./routes/score_routes.ts";
import { missingPage, siteRoutes } from "./routes/site_routes.ts";

interface Parts extends Pick<ApiParts, "storage" | "shipped" | "checker" | "audience"> {
  site: Site;
  /** Where other devices on the network find the server, if they can. */
  lanAddress(): string | undefined;
  /** Absent in the default, one-person mode. */
  publicMode?: PublicMode;
}

const WRITES = ["POST", "PUT", "DELETE"];

export type App = (request: Request, info: Deno.ServeHandlerInfo) => Response | Promise<Response>;

export function createApp(parts: Parts): App {
  const router = createRouter(parts);
  return (request, info) => {
    const foreign = parts.publicMode ? undefined : whyForeign(request);
    if (foreign) return errorResponse(new LibraryError("forbidden", foreign), new Context(request));
    // Reading a level is by far the commonest request, and the router would double its cost.
    const id = plainlyReadId(request);
    if (!id) return router.fetch(request, info);
    return parts.storage.levels.readIfCached(id)
      .then((served) => served ? levelResponse(request, served) : router.fetch(request, info));
  };
}

function createRouter({ site, publicMode, lanAddress, ...parts }: Parts): Hono {
  const access = publicMode ? keyedAccess(parts.storage, publicMode) : TRUSTING;
  const allowances = publicMode ? publicAllowances(publicMode, access, parts.storage) : UNLIMITED;
  const api = { ...parts, access, allowances };
  const app = new Hono();
  return app
    .use("/api/*", async (c, next) => {
      c.header("Cache-Control", "no-store");
      c.header("X-Content-Type-Options", "nosniff");
      // Read now, while it is still there.
      if (publicMode) clientOf(c, publicMode.proxies);
      if (WRITES.includes(c.req.method)) await allowances.countWrite(c);
      await next();
    })
    .route("/api", libraryRoutes(api))
    .route("/api", scoreRoutes(api))
    .route("/api", challengeRoutes(api))
    .route("/api", playerRoutes(api))
    // Only this machine's own pages are told, since the others have an address that works.
    .get("/api/address", (c) => c.json({ lan: isFromThisMachine(c) && lanAddress() || null }))
    .get("/healthz", async (c) => {
      c.header("Cache-Control", "no-store");
      if (c.req.query("alive") === undefined) await parts.storage.database.read(run("SELECT 1"));
      return c.json({ status: "ok" });
    })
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
    .notFound((c) =>
      missingPage(c) ?? errorResponse(new LibraryError("not_found", message("server.noRoute")), c)
    )
    .onError(errorResponse);
}
