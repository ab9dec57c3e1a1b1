/** The saved levels, or packs. Changes to one take turns, whichever server they come through. */
import type { Published, ShelfName } from "../../../game/library/community/community.ts";
import {
  idTaken,
  noSuchLevel,
  notInTrash,
  staleVersion,
} from "../../../game/library/library_error.ts";
import { timeOfSave } from "../../../game/library/listing.ts";
import {
  BROKEN_SHOWN,
  contentsOf,
  EXTENSION,
  MEMORY_CAPACITY,
  servedFrom,
} from "../level_files.ts";
import { describe, type Description, KINDS, subjectOf } from "../shelves.ts";
import { keepKey, keyOpens, setSuspended } from "../sql/edit_keys.ts";
import { claimUnassessed, findListed, removeListed, setRating } from "../sql/listing.ts";
import { listingPage } from "../sql/listing_page.ts";
import { keepReceipt, madeBefore } from "../sql/receipts.ts";
import { all, type Database, type Work } from "../sql/sql.ts";
import {
  type Condition,
  type Created,
  type NewLevel,
  type Served,
  type Shelf,
  versionOf,
} from "../storage.ts";
import {
  dropFile,
  fileAt,
  type FileRow,
  keepRevision,
  list,
  moveFile,
  putFile,
  versionAt,
} from "./files.ts";
import { listRevisions, readRevision, trashEntries } from "./history.ts";

/** A file that is ready to be stored. */
interface Save {
  file: FileRow;
  described: Description;
}

export function postgresShelf(database: Database, shelf: ShelfName): Shelf {
  const item = (id: string): Published => ({ shelf, id });
  const change = <T>(id: string, work: Work<T>): Promise<T> =>
    database.write(subjectOf(item(id)), work);
  /** By version, so it is never out of date: another server's save brings a new version. */
  const memory = new Map<string, Served>();
  let remembered = 0;

  async function read(id: string): Promise<Served> {
    const known = memory.get(await database.read(versionAt(item(id), "live")) ?? "");
    if (known) return known;
    const file = await database.read(fileAt(item(id), "live"));
    if (!file) throw noSuchLevel();
    const served = servedFrom(await contentsOf(shelf, file.bytes));
    if ((remembered += served.json.length) > MEMORY_CAPACITY) {
      memory.clear();
      remembered = served.json.length;
    }
    memory.set(served.version, served);
    return served;
  }

  async function saveOf(id: string, text: string): Promise<Save> {
    const [bytes, date] = [new TextEncoder().encode(text), timeOfSave()];
    return {
      file: {
        shelf,
        name: id + EXTENSION,
        modified: date.toISOString(),
        version: versionOf(bytes),
        bytes,
      },
      described: await describe(item(id), await KINDS[shelf].read(bytes), date),
    };
  }

  return {
    async list(query) {
      const page = await database.read(listingPage(shelf, query));
      const broken = await database.read(all<{ name: string; fault: string }>(
        `SELECT name, fault FROM files WHERE shelf = ? AND fault IS NOT NULL AND deleted = 0
         ORDER BY name LIMIT ${BROKEN_SHOWN}`,
        shelf,
      ));
      return {
        ...page,
        broken: broken.map(({ name, fault }) => ({ file: name, reason: JSON.parse(fault) })),
      };
    },
    async listed(id) {
      const found = await database.read(findListed(item(id)));
      if (!found) throw noSuchLevel();
      return found;
    },
    read,
    readIfCached: () => Promise.resolve(undefined),
    isLive: async (id) => await database.read(versionAt(item(id), "live")) !== undefined,
    isInTrash: async (id) => await database.read(versionAt(item(id), "trash")) !== undefined,
    opensWith: async (id, keyHash) =>
      !id.includes("/") && await database.read(keyOpens(subjectOf(item(id)), keyHash)),
    trash: (keyHashOf) => trashEntries(database, shelf, keyHashOf),
    revisions: (id) => listRevisions(database, item(id)),
    readRevision: (id, revision) => readRevision(database, item(id), revision),
    claimUnassessed: () => database.write(`/claims of ${shelf}`, claimUnassessed(shelf)),
    setRating: (claim, rating) => change(claim.id, setRating(shelf, claim, rating)),

    async create(level, charge) {
      const earlier = await database.read(madeBefore<Created>(level.receipt));
      if (earlier) return earlier;
      const save = await saveOf(level.id, level.text);
      await charge(save.file.bytes.length);
      return await change(level.receipt?.keyHash ?? level.id, create(level, save));
    },

    async update(id, text, condition, charge) {
      const save = await saveOf(id, text);
      const { version, bytes } = save.file;
      if (await database.read(mustReplace(save, condition))) {
        await charge(bytes.length);
        await change(id, replace(save, condition));
      }
      return { id, version };
    },

    remove: (id, condition, { suspendKey }) => change(id, remove(item(id), condition, suspendKey)),

    async restore(id) {
      const file = await database.read(fileAt(item(id), "trash"));
      if (!file) throw notInTrash();
      const [contents, date] = [await contentsOf(shelf, file.bytes), timeOfSave()];
      const described = "held" in contents
        ? await describe(item(id), contents.held, date)
        : undefined;
      await change(id, restore(item(id), { ...file, modified: date.toISOString() }, described));
    },
  };
}

function* create(
  { id, keyHash, salt, receipt }: NewLevel,
  { file, described }: Save,
): Work<Created> {
  const earlier = yield* madeBefore<Created>(receipt);
  if (earlier) return earlier;
  const created = { id, version: file.version, salt };
  if (yield* versionAt(described, "live")) throw idTaken();
  yield* putFile(file, "live");
  yield* list(described);
  if (keyHash) yield* keepKey(subjectOf(described), keyHash);
  if (receipt) yield* keepReceipt(receipt, created);
  return created;
}

/** Whether the save changes anything. Throws if it may not. */
function* mustReplace({ file, described }: Save, condition: Condition): Work<boolean> {
  const current = yield* versionAt(described, "live");
  if (!current) throw noSuchLevel();
  if (current === file.version) return false;
  if (!condition(current)) throw staleVersion();
  return true;
}

function* replace(save: Save, condition: Condition): Work<void> {
  if (!(yield* mustReplace(save, condition))) return;
  yield* keepRevision(save.described, "live");
  yield* putFile(save.file, "live");
  yield* list(save.described);
}

function* remove(item: Published, condition: Condition, suspendKey: boolean): Work<void> {
  const current = yield* versionAt(item, "live");
  if (!current) throw noSuchLevel();
  if (!condition(current)) throw staleVersion();
  // A restored folder may have had a deleted file of the same name.
  yield* keepRevision(item, "trash");
  yield* dropFile(item, "trash");
  yield* moveFile(item, "live", timeOfSave().toISOString());
  yield* removeListed(item);
  yield* setSuspended(subjectOf(item), suspendKey);
}

function* restore(item: Published, file: FileRow, described?: Description): Work<void> {
  if ((yield* versionAt(item, "trash")) !== file.version) throw notInTrash();
  if (yield* versionAt(item, "live")) throw idTaken();
  yield* moveFile(item, "trash", file.modified);
  if (described) yield* list(described);
  yield* setSuspended(subjectOf(item), false);
}
