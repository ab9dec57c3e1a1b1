/** Serves the pages and their files. */
import { type Context, Hono } from "hono";
import { etag } from "hono/etag";
import { secureHeaders } from "hono/secure-headers";
import { parseAccept } from "hono/utils/accept";
import { getMimeType } from "hono/utils/mime";
import { compressed, type Encoding, ENCODINGS, isCompressible, type Site } from "../../site.ts";
import { CONTENT_POLICY } from "../content_policy.ts";

// Whether a domain is HTTPS-only is for its owner to say, at the proxy.
const pageHeaders = secureHeaders({ strictTransportSecurity: false, xFrameOptions: "DENY" });
/** The only page that other sites may frame. */
const EMBED = "embed/index.html";
const embedHeaders = secureHeaders({
  strictTransportSecurity: false,
  xFrameOptions: false,
  crossOriginResourcePolicy: "cross-origin",
});

export function siteRoutes(site: Site): Hono {
  const app = new Hono();
  // Relative, so that it holds behind a proxy that adds a path.
  for (const page of ["editor", "embed"]) app.get(`/${page}`, (c) => c.redirect(`${page}/`, 308));
  for (const path of site.files.keys()) {
    const type = getMimeType(path);
    if (!type) continue;
    const send = (c: Context): Promise<Response> => sendFile(c, site, path, type);
    const urls = [...new Set([`/${path}`, `/${path}`.replace(/index\.html$/, "")])];
    if (isHashed(path)) app.on("GET", urls, send);
    else if (path === EMBED) app.on("GET", urls, embedHeaders, etag(), send);
    else if (path.endsWith(".html")) app.on("GET", urls, pageHeaders, etag(), send);
    else app.on("GET", urls, etag(), send);
  }
  return app;
}

async function sendFile(c: Context, site: Site, path: string, type: string): Promise<Response> {
  const encoding = isCompressible(path) ? encodingFor(c) : undefined;
  const body = encoding ? await compressed(site, path, encoding) : site.files.get(path);
  c.header("Content-Type", type);
  c.header("Content-Encoding", encoding);
  c.header("X-Content-Type-Options", "nosniff");
  c.header("Vary", "Accept-Encoding");
  c.header("Cache-Control", isHashed(path) ? "public, max-age=31536000, immutable" : "no-cache");
  // A worker takes its policy from its script's response, as a page does from its own.
  if (path === EMBED) c.header("Content-Security-Policy", CONTENT_POLICY);
  else if (/\.html$|\/worker-/.test(path)) {
    c.header("Content-Security-Policy", `${CONTENT_POLICY}; frame-ancestors 'none'`);
  }
  return c.body(body as Uint8Array<ArrayBuffer>);
}

function isHashed(path: string): boolean {
  return path.startsWith("assets/");
}

function encodingFor(c: Context): Encoding | undefined {
  const offers = parseAccept(c.req.header("Accept-Encoding") ?? "");
  return ENCODINGS.find((name) => offers.some(({ type, q }) => type === name && q > 0));
}
