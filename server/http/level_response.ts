import type { Served } from "../levels/level_store.ts";
import type { Storage } from "../storage.ts";
import { namesVersion } from "./requests.ts";

const PLAIN_LEVEL_URL = /^http:\/\/[^/]+\/api\/levels\/([\w.-]+)$/;

export function levelResponse(request: Request, { json, version }: Served): Response {
  // A proxy that compresses would otherwise rewrite the ETag, and every save would be stale.
  const headers = {
    "Content-Type": "application/json",
    "Cache-Control": "no-cache, no-transform",
    "ETag": version,
  };
  const known = request.headers.get("If-None-Match");
  return known && namesVersion(known, version)
    ? new Response(null, { status: 304, headers })
    : new Response(json, { headers });
}

/**
 * Answers a read of a level that is in memory, or gives nothing. It is by far the commonest
 * request, and the router and its middleware would take longer than all the rest of it.
 */
export function readAtOnce(request: Request, { shipped, levels }: Storage): Response | undefined {
  const id = request.method === "GET" && PLAIN_LEVEL_URL.exec(request.url)?.[1];
  const served = id && (shipped.get(id) ?? levels.recall(id));
  return served ? levelResponse(request, served) : undefined;
}
