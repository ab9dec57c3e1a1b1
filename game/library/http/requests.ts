/** Sends requests to the API, and sends a write again when its answer is lost. */
import { type Message, message } from "../../core/message.ts";
import { siteUrl } from "../../ui/page/build_info.ts";
import { type ErrorCode, hasCode, LibraryError } from "../library_error.ts";

export interface Call {
  method?: string;
  body?: unknown;
  /** An edit key or the admin token. */
  secret?: string;
  /** The version that a change is based on. */
  version?: string;
  idempotencyKey?: string;
  /** Whether the server may need long to work out its answer. */
  slow?: boolean;
  /** Whether the answer is a file, and not JSON. */
  asBlob?: boolean;
}

/** Long enough for the largest level on a slow line. No attempt starts later than this. */
const PATIENCE_MS = 90_000;
/** What a write gets before it is sent again, plus the time to upload it on a slow line. */
const WRITE_PATIENCE_MS = 10_000;
const SLOW_LINE_BYTES_PER_MS = 25;
const RETRY_PAUSES_MS = [250, 1000];

export async function read<T>(path: string, request?: Call): Promise<T> {
  return (await call<T>(path, request)).json;
}

export async function call<T>(
  path: string,
  request: Call = {},
): Promise<{ json: T; headers: Headers }> {
  const deadline = performance.now() + PATIENCE_MS;
  for (const pause of request.method ? RETRY_PAUSES_MS : []) {
    try {
      return await attempt<T>(path, request);
    } catch (error) {
      if (!hasCode(error, "unreachable") || performance.now() > deadline) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  return attempt<T>(path, request);
}

async function attempt<T>(
  path: string,
  { method, body, secret, version, idempotencyKey, slow, asBlob }: Call,
): Promise<{ json: T; headers: Headers }> {
  const headers = new Headers();
  if (body) headers.set("Content-Type", "application/json");
  if (secret) headers.set("Authorization", `Bearer ${secret}`);
  if (version) headers.set("If-Match", version);
  if (idempotencyKey) headers.set("Idempotency-Key", idempotencyKey);
  const text = body ? JSON.stringify(body) : undefined;
  const patience = method && !slow
    ? WRITE_PATIENCE_MS + Math.ceil((text?.length ?? 0) / SLOW_LINE_BYTES_PER_MS)
    : PATIENCE_MS;
  let response: Response;
  let json: T & { error?: { code: ErrorCode; reason: Message } };
  try {
    const signal = AbortSignal.timeout(patience);
    response = await fetch(siteUrl(`api/${path}`), { method, headers, body: text, signal });
    const form = asBlob && response.ok ? "blob" : "json";
    json = response.status === 204 ? {} : await response[form]();
  } catch {
    throw unreachable();
  }
  if (response.ok) return { json, headers: response.headers };
  // An error without a reason is a proxy's, answering for a server that is gone.
  throw json.error?.reason ? new LibraryError(json.error.code, json.error.reason) : unreachable();
}

function unreachable(): LibraryError {
  return new LibraryError("unreachable", message("server.unreachable"));
}
