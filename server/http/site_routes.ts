/** Serves the pages and their files. */
import { Hono } from "hono";
import { accepts } from "hono/accepts";
import { getMimeType } from "hono/utils/mime";
import { compressed, type Encoding, isCompressible, type Site } from "../site.ts";

const ENCODINGS: Encoding[] = ["br", "gzip"];

export function siteRoutes(site: Site): Hono {
  return new Hono()
    // Relative, so that it holds behind a proxy that adds a path.
    .get("/editor", (c) => c.redirect("editor/", 308))
    .get("/*", async (c, next) => {
      const path = c.req.path.slice(1).replace(/(^|\/)$/, "$1index.html");
      const type = getMimeType(path);
      let body = site.files.get(path);
      if (!body || !type) return await next();

      const hashed = path.startsWith("assets/");
      c.header("Content-Type", type);
      c.header("Cache-Control", hashed ? "public, max-age=31536000, immutable" : "no-cache");
      c.header("Vary", "Accept-Encoding");
      const encoding = accepts(c, {
        header: "Accept-Encoding",
        supports: ENCODINGS,
        default: "",
        match: (offers) =>
          ENCODINGS.find((name) => offers.some(({ type, q }) => type === name && q > 0)) ?? "",
      }) as Encoding | "";
      if (encoding && isCompressible(path)) {
        body = await compressed(site, path, encoding);
        c.header("Content-Encoding", encoding);
      }
      return c.body(body as Uint8Array<ArrayBuffer>);
    });
}
