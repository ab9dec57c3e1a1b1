/** One level or pack as a file: its name, what it holds, and a stamp that tells when it has changed. */
import { LIMITS } from "../../../../game/core/limits.ts";
import { message } from "../../../../game/core/message.ts";
import { tooLarge } from "../../../../game/level/text/size.ts";
import type { ShelfName } from "../../../../game/library/community/community.ts";
import { type Contents, contentsOf, EXTENSION } from "../../level_files.ts";
import { KINDS } from "../../shelves.ts";

/** File times are coarse, so a file that changed less than this long ago gets no stamp yet. */
const SETTLING_MS = 50;

export interface FileStatus {
  /** Changes whenever the file does. Absent just after a change: see `SETTLING_MS`. */
  stamp?: string;
  modified: Date;
  size: number;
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
  const version = `"unread-${size}"`;
  const { limit } = KINDS[shelf];
  if (size > LIMITS[limit]) return { version, fault: tooLarge(limit).reason };
  try {
    return await contentsOf(shelf, Deno.readFileSync(path));
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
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
