/** Opens everything that the server keeps in its data folder. */
import { removeUnfinishedWrites } from "./files.ts";
import { hiddenFolder } from "./hidden_folder.ts";
import { openRecords } from "./records.ts";
import { EditKeys } from "./levels/edit_keys.ts";
import { LevelIndex } from "./levels/level_index.ts";
import type { Served } from "./levels/level_memory.ts";
import { LevelStore } from "./levels/level_store.ts";
import { ScoreTables } from "./scores/score_tables.ts";

export interface Storage extends Disposable {
  shipped: ReadonlyMap<string, Served>;
  levels: LevelStore;
  keys: EditKeys;
  scores: ScoreTables;
}

export async function openStorage(
  data: string,
  shipped: ReadonlyMap<string, Served>,
): Promise<Storage> {
  await Deno.mkdir(hiddenFolder(data), { recursive: true });
  await removeUnfinishedWrites(data);
  // Better to learn now than at someone's first save that the folder takes no files.
  await Deno.remove(await Deno.makeTempFile({ dir: data, prefix: ".", suffix: ".tmp" }));
  const records = openRecords(data);
  const index = new LevelIndex(data, (id) => shipped.has(id));
  return {
    shipped,
    levels: new LevelStore(data, index),
    keys: new EditKeys(records),
    scores: new ScoreTables(records),
    [Symbol.dispose]() {
      index.close();
      records.close();
    },
  };
}
