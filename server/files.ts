/** The file operations that Deno does not have in one call. */
import { dirname, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";

/** Gives `undefined` where the file or folder is not there. */
export async function ifFound<T>(operation: Promise<T>): Promise<T | undefined> {
  try {
    return await operation;
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    throw error;
  }
}

/** The names in a folder, sorted; none if it is not there. */
export async function namesIn(folder: string): Promise<string[]> {
  const entries = await ifFound(Array.fromAsync(Deno.readDir(folder))) ?? [];
  return entries.map(({ name }) => name).sort();
}

/** Every file under a folder, as sorted relative paths with forward slashes. */
export function filesUnder(folder: string): string[] {
  return [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) =>
    isDirectory ? filesUnder(join(folder, name)).map((path) => `${name}/${path}`) : [name]
  ).sort();
}

export async function writeFiles(
  folder: string,
  files: Iterable<[path: string, bytes: Uint8Array]>,
): Promise<void> {
  for (const [path, bytes] of files) {
    await Deno.mkdir(dirname(join(folder, path)), { recursive: true });
    await Deno.writeFile(join(folder, path), bytes);
  }
}

/** What a folder holds; nothing if it is not there. */
export function entriesIn(folder: string): Deno.DirEntry[] {
  try {
    return [...Deno.readDirSync(folder)];
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return [];
    throw error;
  }
}

/** The system's words, without the error number, the call or the advice that Deno adds. */
export function causeOf({ message }: Error): string {
  return message.replace(/( \(os error|, run again with).*/s, "");
}

const UNFINISHED_WRITE = /^\.[\da-f-]{36}\.tmp$/;

interface WriteOptions {
  modified?: Date;
  /** The new file's permissions, where there are such. */
  mode?: number;
  /** Runs once the new bytes are safely on the disk. If it fails, the old file stays. */
  beforeReplacing?(): unknown;
}

/** Replaces a file so that a crash at any moment leaves the whole old one or the whole new one. */
export async function writeSafely(
  path: string,
  bytes: Uint8Array | ReadableStream<Uint8Array>,
  { modified, mode, beforeReplacing }: WriteOptions = {},
): Promise<void> {
  const beside = unfinishedIn(dirname(path));
  try {
    await Deno.writeFile(beside, bytes, { createNew: true, mode });
    if (modified) await Deno.utime(beside, modified, modified);
    await flush(beside, { write: true });
    await beforeReplacing?.();
    await moveSafely(beside, path);
  } catch (error) {
    await Deno.remove(beside).catch(() => {});
    throw error;
  }
}

export async function moveSafely(from: string, to: string): Promise<void> {
  await retryWhileBlocked(() => Deno.rename(from, to));
  // Windows and some network shares cannot flush a folder, and the file has moved in any case.
  await flush(dirname(to), { read: true }).catch(() => {});
}

const BLOCKED_PAUSES_MS = [10, 30, 100, 300, 600, 1000];

/** Windows refuses to move a file while a virus scanner, an indexer or a backup has it open. */
export async function retryWhileBlocked(
  operation: () => Promise<void>,
  os: string = Deno.build.os,
): Promise<void> {
  for (const pause of os === "windows" ? BLOCKED_PAUSES_MS : []) {
    try {
      return await operation();
    } catch (error) {
      if (!/^(EPERM|EACCES|EBUSY)$/.test(Object(error).code)) throw error;
    }
    await delay(pause);
  }
  await operation();
}

/** Throws if a folder takes no new files. */
export function checkWritable(folder: string): void {
  const path = unfinishedIn(folder);
  Deno.writeFileSync(path, new Uint8Array());
  Deno.removeSync(path);
}

/** Removes what `writeSafely` left in a folder when its process was killed. */
export function removeUnfinishedWrites(folder: string): void {
  for (const { name } of entriesIn(folder)) {
    if (UNFINISHED_WRITE.test(name)) Deno.removeSync(join(folder, name));
  }
}

function unfinishedIn(folder: string): string {
  return join(folder, `.${crypto.randomUUID()}.tmp`);
}

async function flush(path: string, options: Deno.OpenOptions): Promise<void> {
  using file = await Deno.open(path, options);
  await file.sync();
}
