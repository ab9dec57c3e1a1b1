/** The storage that is a folder of level files. */
import { statSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { checkWritable, entriesIn, removeUnfinishedWrites } from "../../files.ts";
import { localNotices } from "../notices.ts";
import { SMALLEST_WRITE_BYTES, type Storage } from "../storage.ts";
import { namingFaults, unusableFolder } from "./faults.ts";
import { isListed } from "./levels/level_file.ts";
import { LevelIndex } from "./levels/level_index.ts";
import { levelStore } from "./levels/level_store.ts";
import { lockFolder } from "./lock.ts";
import { hiddenFolder, revisionsFolder } from "./paths.ts";
import { Records } from "./records.ts";
import { databaseOver } from "./records_database.ts";
import { scoreTables } from "./score_tables.ts";

const FILES_BETWEEN_BREAKS = 200;

/** Throws an error that says what is wrong with the folder. No file may take a shipped id. */
export function openFolder(data: string, isShipped: (id: string) => boolean): Storage {
  using opened = new DisposableStack();
  try {
    opened.use(lockFolder(data));
    const records = opened.use(new Records(data));
    removeUnfinishedWrites(data);
    for (const { name, isDirectory } of entriesIn(revisionsFolder(data))) {
      if (isDirectory) removeUnfinishedWrites(join(revisionsFolder(data), name));
    }
    checkWritable(data);
    const levels = levelStore(data, opened.use(new LevelIndex(data, isShipped)), records);
    const held = opened.move();
    return {
      // The commonest request of all takes the shortest way.
      levels: { ...namingFaults(levels), readIfCached: levels.readIfCached },
      scores: namingFaults(scoreTables(records)),
      database: databaseOver(records),
      notices: localNotices(),
      usedBytes: () => usedBytes(data),
      [Symbol.asyncDispose]: () => Promise.resolve(held.dispose()),
    };
  } catch (error) {
    throw unusableFolder(data, error as Error);
  }
}

async function usedBytes(data: string): Promise<number> {
  const levels = entriesIn(data).map(({ name }) => name).filter(isListed);
  const pending = [hiddenFolder(data), ...levels.map((name) => join(data, name))];
  let bytes = 0;
  for (let count = 1; pending.length > 0; count++) {
    const path = pending.pop()!;
    const info = statSync(path, { throwIfNoEntry: false });
    if (info?.isDirectory()) {
      for (const { name } of entriesIn(path)) pending.push(join(path, name));
    } else if (info) bytes += Math.max(info.size, SMALLEST_WRITE_BYTES);
    if (count % FILES_BETWEEN_BREAKS === 0) await setImmediate();
  }
  return bytes;
}
