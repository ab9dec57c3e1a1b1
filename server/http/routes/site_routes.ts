/** Serves the pages and their files. */
import { type Context, Hono } from "hono";
import { etag } from "hono/etag";
import { secureHeaders } from "hono/secure-headers";
import { parseAccept } from "hono/utils/accept";
import { getMimeType } from "hono/utils/mime";
import { compressed, type Encoding, ENCODINGS, isCompressible, type Site } from "../../site.ts";
import { CONTENT_POLICY } from "../content_policy.ts";

const EVERY_PAGE = {
  // Whether a domain is HTTPS-only is for its owner to say, at the proxy.
  strictTransportSecurity: false,
  // On plain HTTP a browser logs a complaint about these two. See `sendFile` for the first.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
};
const pageHeaders = secureHeaders({ ...EVERY_PAGE, xFrameOptions: "DENY" });
/** The only page that other sites may frame. */
const EMBED = "embed/index.html";
const embedHeaders = secureHeaders({
  ...EVERY_PAGE,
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

/** For a browser at a mistyped address: leads to the player's own "nothing here", with its way on. */
export function missingPage(c: Context): Response | undefined {
  if (c.req.path.startsWith("/api/") || !c.req.header("Accept")?.includes("text/html")) return;
  // Relative, as above.
  const root = "../".repeat(c.req.path.split("/").length - 2) || "./";
  return c.html(`<!DOCTYPE html><meta http-equiv="refresh" content="0;url=${root}#/missing">`, 404);
}

async function sendFile(c: Context, site: Site, path: string, type: string): Promise<Response> {
  const encoding = isCompressible(path) ? encodingFor(c) : undefined;
  const body = encoding ? await compressed(site, path, encoding) : site.files.get(path);
  c.header("Content-Type", type);
  c.header("Content-Encoding", encoding);
  c.header("X-Content-Type-Options", "nosniff");
  c.header("Vary", "Accept-Encoding");
  c.header("Cache-Control", isHashed(path) ? "public, max-age=31536000, immutable" : "no-cache");
  // Browsers send `Sec-Fetch` headers to just the origins whose opener policy they honour.
  if (path.endsWith(".html") && c.req.header("Sec-Fetch-Site")) {
    c.header("Cross-Origin-Opener-Policy", "same-origin");
  }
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
