import { join } from "node:path";

/** The checkout's root folder. */
export const ROOT: string = join(import.meta.dirname!, "..", "..");

/** Files by their path, with forward slashes. */
export type Files = Map<string, Uint8Array>;

export function bytesOf(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

export function readSource(path: string): Promise<string> {
  return Deno.readTextFile(join(ROOT, path));
}
