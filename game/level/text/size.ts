import { LIMITS } from "../../core/limits.ts";
import { message, Refusal } from "../../core/message.ts";

/** Which limit on bytes applies. */
export type SizeLimit = "levelBytes" | "packBytes";

export function tooLarge(limit: SizeLimit): Refusal {
  const megabytes = LIMITS[limit] / 2 ** 20;
  return new Refusal(message(`files.${limit}`, { megabytes }));
}

/** Whether the input is within a limit. Text counts as UTF-8. */
export function fits(input: Uint8Array | string, limit: SizeLimit): boolean {
  if (input.length > LIMITS[limit]) return false;
  if (typeof input !== "string" || input.length * 3 <= LIMITS[limit]) return true;
  return new TextEncoder().encode(input).length <= LIMITS[limit];
}

export function checkSize(input: Uint8Array | string, limit: SizeLimit): void {
  if (!fits(input, limit)) throw tooLarge(limit);
}

/** Gathers a stream, but gives up with nothing as soon as it runs past `maxBytes`. */
export async function readUpTo(
  stream: ReadableStream<Uint8Array>,
  maxBytes: number,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const reader = stream.getReader();
  const chunks: Uint8Array[] = [];
  let length = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    length += next.value.length;
    if (length > maxBytes) return void await reader.cancel();
    chunks.push(next.value);
  }
  return joined(chunks);
}

export function joined(chunks: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}
