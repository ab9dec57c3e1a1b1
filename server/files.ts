/** The file operations that Deno does not have in one call. */
import { dirname, join } from "node:path";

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

const UNFINISHED_WRITE = /^\.[\da-f-]{36}\.tmp$/;

/** Replaces a file so that a crash at any moment leaves the whole old one or the whole new one. */
export async function writeSafely(path: string, bytes: Uint8Array, modified?: Date): Promise<void> {
  const beside = join(dirname(path), `.${crypto.randomUUID()}.tmp`);
  try {
    await Deno.writeFile(beside, bytes, { createNew: true });
    if (modified) await Deno.utime(beside, modified, modified);
    await flush(beside, { write: true });
    await moveSafely(beside, path);
  } catch (error) {
    await ifFound(Deno.remove(beside));
    throw error;
  }
}

export async function moveSafely(from: string, to: string): Promise<void> {
  await Deno.rename(from, to);
  // Windows cannot open a folder, and commits a rename by itself.
  if (Deno.build.os !== "windows") await flush(dirname(to), { read: true });
}

/** Removes what `writeSafely` left in a folder when its process was killed. */
export async function removeUnfinishedWrites(folder: string): Promise<void> {
  for (const name of await namesIn(folder)) {
    if (UNFINISHED_WRITE.test(name)) await ifFound(Deno.remove(join(folder, name)));
  }
}

async function flush(path: string, options: Deno.OpenOptions): Promise<void> {
  using file = await Deno.open(path, options);
  await file.sync();
}
