/** Reads a request's body, within limits on its size and on the time that it takes to arrive. */
import type { Context } from "hono";
import { LIMITS } from "../../game/core/limits.ts";
import { message } from "../../game/core/message.ts";
import { decodeText } from "../../game/level/text/decode.ts";
import { readJson } from "../../game/level/text/json.ts";
import { readUpTo, type SizeLimit, tooLarge } from "../../game/level/text/size.ts";
import { LibraryError } from "../../game/library/library_error.ts";

/** The longest silence in an upload. It may last this long again for each `SLOWEST_BYTES`. */
const PATIENCE_MS = 20_000;
const SLOWEST_BYTES = 40_000;

/** Refuses a body that is too large without reading more of it than the limit. */
export async function bodyOf(
  c: Context,
  { limit = "levelBytes", patienceMs = PATIENCE_MS }: { limit?: SizeLimit; patienceMs?: number } =
    {},
): Promise<Uint8Array> {
  const { body } = c.req.raw;
  if (!body) return new Uint8Array();
  const announced = Number(c.req.header("Content-Length") ?? 0);
  const bytes = announced > LIMITS[limit]
    ? undefined
    : await readUpTo(withDeadline(body, patienceMs), LIMITS[limit]).catch((error) => {
      if (!(error instanceof LibraryError)) {
        throw new LibraryError("bad_request", message("server.cutOff"));
      }
      c.header("Connection", "close");
      throw error;
    });
  if (!bytes) throw new LibraryError("too_large", tooLarge(limit).reason);
  return bytes;
}

/** The fields of a body that is a JSON object. Anything else that is JSON has none. */
export async function fieldsOf(body: Uint8Array): Promise<Record<string, unknown>> {
  return await readJson(decodeText(body).text, (json) => ({ ...Object(json) }));
}

/** The same bytes, but the stream fails when they stop coming or only trickle. */
function withDeadline(body: ReadableStream<Uint8Array>, patienceMs: number): typeof body {
  const reader = body.getReader();
  let deadline = performance.now() + patienceMs;
  return new ReadableStream({
    async pull(controller) {
      const timer = setTimeout(() => {
        controller.error(new LibraryError("timed_out", message("server.timedOut")));
        reader.cancel().catch(() => {});
      }, Math.min(patienceMs, deadline - performance.now()));
      const { done, value } = await reader.read().finally(() => clearTimeout(timer));
      if (done) return controller.close();
      deadline += value.length / SLOWEST_BYTES * patienceMs;
      controller.enqueue(value);
    },
    cancel: (reason) => reader.cancel(reason),
  });
}
