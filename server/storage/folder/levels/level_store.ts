/** The saved levels, or packs. Each is a file `<id>.json`, which the index and cache mirror. */
import { join } from "node:path";
import {
  idTaken,
  noSuchLevel,
  notInTrash,
  staleVersion,
} from "../../../../game/library/library_error.ts";
import { timeOfSave } from "../../../../game/library/listing.ts";
import { moveSafely, writeSafely } from "../../../files.ts";
import { report } from "../../../report.ts";
import { EXTENSION, isLevelId, servedFrom } from "../../level_files.ts";
import { subjectOf } from "../../shelves.ts";
import { isSuspended, keepKey, keyOpens, setSuspended } from "../../sql/edit_keys.ts";
import { claimUnassessed, setRating } from "../../sql/listing.ts";
import { keepReceipt, madeBefore } from "../../sql/receipts.ts";
import { type Created, type Served, type Shelf, versionOf } from "../../storage.ts";
import { turnTaker } from "../../turns.ts";
import type { ShelfFolders } from "../paths.ts";
import type { Records } from "../records.ts";
import { finish } from "../records_database.ts";
import { keepRevision, listRevisions, readRevision, trashEntries } from "./history.ts";
import { readLevelFile, statusOf } from "./level_file.ts";
import type { LevelIndex } from "./level_index.ts";
import { LevelMemory } from "./level_memory.ts";

export function levelStore(folders: ShelfFolders, index: LevelIndex, records: Records): Shelf {
  const { shelf } = folders;
  const subject = (id: string): string => subjectOf({ shelf, id });
  const memory = new LevelMemory();
  const inTurn = turnTaker();
  const livePath = (id: string): string => pathIn(folders.live, id);
  const trashPath = (id: string): string => pathIn(folders.trash, id);
  const isLive = (id: string): boolean => isLevelId(id) && statusOf(livePath(id)) !== undefined;
  const opens = (id: string, hash: string): boolean => finish(records, keyOpens(subject(id), hash));
  const isInTrash = (id: string): boolean => isLevelId(id) && statusOf(trashPath(id)) !== undefined;

  /** Changes to one level take turns, so that two saves cannot both pass the version check. */
  function change<T>(id: string, work: () => Promise<T>): Promise<T> {
    return inTurn(id, async () => {
      const result = await work();
      // The file is safe by now, so a fault of the index must not fail the save.
      await index.refresh(id + EXTENSION).catch(report);
      return result;
    });
  }

  async function currentVersion(id: string): Promise<string> {
    const file = await readLevelFile(shelf, livePath(id));
    if (!file) throw noSuchLevel();
    return file.version;
  }

  async function read(id: string): Promise<Served> {
    const path = livePath(id);
    const file = await readLevelFile(shelf, path);
    if (!file) throw noSuchLevel();
    const served = servedFrom(file);
    if (file.stamp) memory.remember(id, { served, stamp: file.stamp, path });
    return served;
  }

  /** The key changes first, and changes back if the file cannot be moved. */
  async function move(id: string, from: string, to: string, suspendKey: boolean): Promise<void> {
    const suspend = (it: boolean): void =>
      records.write(() => finish(records, setSuspended(subject(id), it)));
    // Nothing is written unless it changes, so that deleting works on a full disk.
    const keyChanges = finish(records, isSuspended(subject(id))) === !suspendKey;
    if (keyChanges) suspend(suspendKey);
    try {
      await moveSafely(from, to);
    } catch (error) {
      if (keyChanges) suspend(!suspendKey);
      throw error;
    }
    const now = timeOfSave();
    // Only the order of a list rests on this, and a file of another owner does not allow it.
    await Deno.utime(to, now, now).catch(() => {});
  }

  return {
    list: (query) => index.list(query),
    async listed(id) {
      const found = isLive(id) && await index.find(id);
      if (!found) throw noSuchLevel();
      return found;
    },
    claimUnassessed: () => index.use(() => claimUnassessed(shelf)),
    setRating: (claim, rating) => index.use(() => setRating(shelf, claim, rating)),
    read: async (id) => await memory.recall(id) ?? read(id),
    readIfCached: (id) => memory.recall(id),
    isLive: (id) => Promise.resolve(isLive(id)),
    isInTrash: (id) => Promise.resolve(isInTrash(id)),
    opensWith: (id, keyHash) => Promise.try(() => isLevelId(id) && opens(id, keyHash)),
    trash: (keyHashOf) =>
      trashEntries(
        folders,
        (id) => !keyHashOf || opens(id, keyHashOf(id) ?? ""),
      ),
    revisions: (id) => listRevisions(folders, id),
    readRevision: (id, revision) => readRevision(folders, id, revision),

    create: ({ id, text, keyHash, salt, receipt }, charge) =>
      // No id has a slash, so this subject is never a level's.
      inTurn(`/${receipt?.keyHash ?? id}`, async () => {
        const earlier = finish(
          records,
          madeBefore<Created>(receipt, (it) => isLive(it.id) || isInTrash(it.id)),
        );
        if (earlier) return earlier;
        const bytes = new TextEncoder().encode(text);
        const created = { id, version: versionOf(bytes), salt };
        await charge(bytes.length);
        // The records come first, so that no crash leaves a level that nobody can change.
        const record = (): void =>
          records.write(() => {
            if (keyHash) finish(records, keepKey(subject(id), keyHash));
            if (receipt) finish(records, keepReceipt(receipt, created));
          });
        const beforeReplacing = keyHash || receipt ? record : undefined;
        await change(id, () =>
          writeSafely(livePath(id), bytes, { modified: timeOfSave(), beforeReplacing }));
        return created;
      }),

    update: (id, text, condition, charge) =>
      change(id, async () => {
        const bytes = new TextEncoder().encode(text);
        const [current, version] = [await currentVersion(id), versionOf(bytes)];
        if (version === current) return { id, version };
        if (!condition(current)) throw staleVersion();
        await charge(bytes.length);
        await writeSafely(livePath(id), bytes, {
          modified: timeOfSave(),
          beforeReplacing: () => keepRevision(folders, id, livePath(id)),
        });
        return { id, version };
      }),

    remove: (id, condition, { suspendKey }) =>
      change(id, async () => {
        if (!condition(await currentVersion(id))) throw staleVersion();
        await Deno.mkdir(folders.trash, { recursive: true });
        // A file of the same name may have been deleted before.
        await keepRevision(folders, id, trashPath(id));
        await move(id, livePath(id), trashPath(id), suspendKey);
      }),

    restore: (id) =>
      change(id, async () => {
        if (!isInTrash(id)) throw notInTrash();
        if (isLive(id)) throw idTaken();
        await move(id, trashPath(id), livePath(id), false);
      }),
  };
}

function pathIn(folder: string, id: string): string {
  if (!isLevelId(id)) throw noSuchLevel();
  return join(folder, id + EXTENSION);
}
