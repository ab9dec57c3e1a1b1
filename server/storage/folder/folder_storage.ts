/** The storage that is a folder of level files. */
import { statSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { checkWritable, entriesIn, removeUnfinishedWrites } from "../../files.ts";
import { countsInMemory } from "../counts_in_memory.ts";
import { localNotices } from "../notices.ts";
import { subjectOf } from "../shelves.ts";
import { sqlFeedback } from "../sql/feedback.ts";
import { sqlScores } from "../sql/scores.ts";
import { type Shelf, SMALLEST_WRITE_BYTES, type Storage } from "../storage.ts";
import { namingFaults, unusableFolder } from "./faults.ts";
import { isListed } from "./levels/level_file.ts";
import { LevelIndex } from "./levels/level_index.ts";
import { levelStore } from "./levels/level_store.ts";
import { lockFolder } from "./lock.ts";
import { hiddenFolder, type ShelfFolders, shelfFolders } from "./paths.ts";
import { Records } from "./records.ts";
import { databaseOver } from "./records_database.ts";

const FILES_BETWEEN_BREAKS = 200;

/** Throws an error that says what is wrong with the folder. No file may take a shipped id. */
export function openFolder(data: string, isShipped: (id: string) => boolean): Storage {
  using opened = new DisposableStack();
  try {
    opened.use(lockFolder(data));
    const records = opened.use(new Records(data));
    checkWritable(data);
    const levels = opened.use(openShelf(shelfFolders(data, "levels"), records, isShipped));
    const packs = opened.use(openShelf(shelfFolders(data, "packs"), records, () => false));
    const database = databaseOver(records);
    const held = opened.move();
    return {
      levels: levels.shelf,
      packs: packs.shelf,
      feedback: sqlFeedback(database, async (item, work) => {
        const result = await database.write(subjectOf(item), work);
        await { levels, packs }[item.shelf].index.recount(item.id);
        return result;
      }),
      scores: sqlScores(database),
      database,
      counts: countsInMemory(),
      notices: localNotices(),
      usedBytes: () => usedBytes(data),
      [Symbol.asyncDispose]: () => Promise.resolve(held.dispose()),
    };
  } catch (error) {
    throw unusableFolder(data, error as Error);
  }
}

function openShelf(
  folders: ShelfFolders,
  records: Records,
  isShipped: (id: string) => boolean,
): Disposable & { shelf: Shelf; index: LevelIndex } {
  Deno.mkdirSync(folders.live, { recursive: true });
  removeUnfinishedWrites(folders.live);
  for (const { name, isDirectory } of entriesIn(folders.revisions)) {
    if (isDirectory) removeUnfinishedWrites(join(folders.revisions, name));
  }
  const index = new LevelIndex(folders, records, isShipped);
  const store = levelStore(folders, index, records);
  return {
    // The commonest request of all takes the shortest way.
    shelf: { ...namingFaults(store), readIfCached: store.readIfCached },
    index,
    [Symbol.dispose]: () => index[Symbol.dispose](),
  };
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
