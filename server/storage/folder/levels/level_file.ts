/** One level or pack as a file: its name, what it holds, and a stamp that tells when it has changed. */
import { LIMITS } from "../../../../game/core/limits.ts";
import { type Message, message, Refusal } from "../../../../game/core/message.ts";
import { tooLarge } from "../../../../game/level/text/size.ts";
import type { ShelfName } from "../../../../game/library/community/community.ts";
import { type Held, KINDS } from "../../shelves.ts";
import { versionOf } from "../../storage.ts";

export const EXTENSION = ".json";

/** File times are coarse, so a file that changed less than this long ago gets no stamp yet. */
const SETTLING_MS = 50;
const LONGEST_NAME_BYTES = 255;

export interface FileStatus {
  /** Changes whenever the file does. Absent just after a change: see `SETTLING_MS`. */
  stamp?: string;
  modified: Date;
  size: number;
}

/** `version` is the file's ETag. */
export type Contents = { version: string } & ({ held: Held } | { fault: Message });

/** Whether an id can name a visible file directly inside a folder. */
export function isLevelId(id: string): boolean {
  return /^[^./\\\p{Cc}][^/\\\p{Cc}]*$/u.test(id) &&
    !(Deno.build.os === "windows" && /[:*?"<>|]/.test(id)) &&
    new TextEncoder().encode(id + EXTENSION).length <= LONGEST_NAME_BYTES;
}

/** Whether a file of this name in the data folder is shown, as a level or as a broken one. */
export function isListed(name: string): boolean {
  return !name.startsWith(".") && name.toLowerCase().endsWith(EXTENSION);
}

/** Looks at a file without opening it. Gives nothing if there is none, or a link to nowhere. */
export function statusOf(path: string): FileStatus | undefined {
  let info: Deno.FileInfo;
  try {
    info = Deno.statSync(path);
  } catch {
    return undefined;
  }
  if (!info.isFile) return undefined;
  const { size, ino } = info;
  const modified = info.mtime ?? new Date(0);
  const changed = (info.ctime ?? modified).getTime();
  const settled = Math.abs(Date.now() - changed) > SETTLING_MS;
  const stamp = settled ? `${modified.getTime()} ${changed} ${size} ${ino}` : undefined;
  return { stamp, modified, size };
}

/** Reads a file whose status is known. Gives nothing if it has gone since. */
export async function readContents(
  shelf: ShelfName,
  path: string,
  { size }: FileStatus,
): Promise<Contents | undefined> {
  let version = `"unread-${size}"`;
  const { limit, read } = KINDS[shelf];
  if (size > LIMITS[limit]) return { version, fault: tooLarge(limit).reason };
  try {
    const bytes = Deno.readFileSync(path);
    version = versionOf(bytes);
    return { version, held: await read(bytes) };
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    if (error instanceof Refusal) return { version, fault: error.reason };
    return { version, fault: message("server.unreadable", { detail: (error as Error).name }) };
  }
}

/** A file's status and contents. Gives nothing if there is none. */
export async function readLevelFile(
  shelf: ShelfName,
  path: string,
): Promise<(FileStatus & Contents) | undefined> {
  const status = statusOf(path);
  const contents = status && await readContents(shelf, path, status);
  return contents && { ...status, ...contents };
}
