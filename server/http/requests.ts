/** Reads the parts of a request, refusing what does not fit. */
import type { Context } from "hono";
import { message } from "../../game/core/message.ts";
import { LibraryError } from "../../game/library/library_error.ts";
import { digest } from "../digest.ts";
import type { Condition, Receipt } from "../storage/storage.ts";

const LARGEST_PAGE = 1000;

export function idempotencyKeyOf(c: Context): string | undefined {
  const key = c.req.header("Idempotency-Key");
  if (key === undefined || /^[ -~]{1,255}$/.test(key)) return key;
  throw new LibraryError("bad_request", message("server.badIdempotencyKey"), "Idempotency-Key");
}

/** What to recognise a repeat of this request by, if its sender asks for that. */
export function receiptOf(c: Context, body: Uint8Array | string): Receipt | undefined {
  const key = idempotencyKeyOf(c);
  return key ? { keyHash: digest(`${c.req.path}\n${key}`), bodyHash: digest(body) } : undefined;
}

export function limitOf(c: Context, usual: number): number {
  const limit = c.req.query("limit");
  if (!limit) return usual;
  if (/^\d+$/.test(limit) && Number(limit) > 0) return Math.min(Number(limit), LARGEST_PAGE);
  throw new LibraryError("bad_request", message("server.badLimit"), "limit");
}

/**
 * Tests whether an `If-Match` or `If-None-Match` names a version. A proxy that compresses alters
 * tags: nginx weakens them, and Apache and Caddy add the encoding's name.
 */
export function namesVersion(header: string): Condition {
  const tags = header.split(",")
    .map((tag) => tag.trim().replace(/^W\//, "").replace(/-(gzip|br|zstd|deflate)"$/, '"'));
  return (version) => tags.includes("*") || tags.includes(version);
}
