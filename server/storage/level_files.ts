/** Either store keeps a level or pack as a named file, byte for byte. What such a file may be. */
import { type Message, message, Refusal } from "../../game/core/message.ts";
import type { ShelfName } from "../../game/library/community/community.ts";
import { LibraryError } from "../../game/library/library_error.ts";
import { type Held, KINDS } from "./shelves.ts";
import { type Served, versionOf } from "./storage.ts";

export const EXTENSION = ".json";
/** How many of the files that cannot be read a list names. */
export const BROKEN_SHOWN = 100;
/** How many characters of levels a shelf keeps ready to send, before it starts afresh. */
export const MEMORY_CAPACITY = 16_000_000;

const LONGEST_NAME_BYTES = 255;

/** `version` is the file's ETag. */
export type Contents = { version: string } & ({ held: Held } | { fault: Message });

export async function contentsOf(shelf: ShelfName, bytes: Uint8Array): Promise<Contents> {
  const version = versionOf(bytes);
  try {
    return { version, held: await KINDS[shelf].read(bytes) };
  } catch (error) {
    if (error instanceof Refusal) return { version, fault: error.reason };
    throw error;
  }
}

/** Throws if the file is broken. */
export function servedFrom(contents: Contents): Served {
  if ("held" in contents) return { json: JSON.stringify(contents.held), version: contents.version };
  throw new LibraryError("broken", message("server.brokenFile", { reason: contents.fault }));
}

/** Whether an id can name a visible file directly inside a folder. */
export function isLevelId(id: string): boolean {
  return /^[^./\\\p{Cc}][^/\\\p{Cc}]*$/u.test(id) &&
    !(Deno.build.os === "windows" && /[:*?"<>|]/.test(id)) &&
    new TextEncoder().encode(id + EXTENSION).length <= LONGEST_NAME_BYTES;
}

/** The id that a file's name gives it, if that is one that it may have. */
export function idOf(file: string, isShipped: (id: string) => boolean): string | undefined {
  const id = file.slice(0, -EXTENSION.length);
  return file.endsWith(EXTENSION) && isLevelId(id) && !isShipped(id) ? id : undefined;
}
