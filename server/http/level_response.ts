import type { Served } from "../storage/storage.ts";
import { namesVersion } from "./requests.ts";

const PLAIN_LEVEL_URL = /^http:\/\/[^/]+\/api\/levels\/([\w.-]+)$/;

export function levelResponse(request: Request, { json, version }: Served): Response {
  // A proxy that compresses would otherwise rewrite the ETag, and every save would be stale.
  const headers = {
    "Content-Type": "application/json",
    "Cache-Control": "no-cache, no-transform",
    "ETag": version,
    "X-Content-Type-Options": "nosniff",
  };
  const known = request.headers.get("If-None-Match");
  return known && namesVersion(known)(version)
    ? new Response(null, { status: 304, headers })
    : new Response(json, { headers });
}

/** The id in a `GET /api/levels/:id`, unless it has characters that need decoding. */
export function plainlyReadId({ method, url }: Request): string | undefined {
  return method === "GET" ? PLAIN_LEVEL_URL.exec(url)?.[1] : undefined;
}
