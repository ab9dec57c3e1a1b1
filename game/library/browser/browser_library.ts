/**
 * The library of a static site, kept in the browser. Beside the records below,
 * `["created", idempotencyKey]` holds the id of the level that the key made.
 */
import type { Level } from "../../core/level.ts";
import { askToKeepStorage } from "../../ui/page/storage.ts";
import { browserScores } from "./browser_scores.ts";
import { type Records, transact } from "./browser_store.ts";
import type { LevelEntry, Library, Revision, Saved, StoredLevel } from "../library.ts";
import {
  keyReused,
  noSuchLevel,
  noSuchRevision,
  notInTrash,
  shippedLevel,
  staleVersion,
} from "../library_error.ts";
import {
  entryOf,
  fold,
  newLevelId,
  PAGE_SIZE,
  pageOf,
  type Place,
  readCursor,
  searchText,
  timeOfSave,
} from "../listing.ts";
import { loadShippedLevel } from "../shipped.ts";

/** Under `["head", id]`: all that a list needs. */
interface Head {
  entry: LevelEntry;
  search: string;
  /** The number of the latest save, which serves as the level's version. */
  saves: number;
  deleted: boolean;
}

/** Under `["save", id, number]`. */
interface Save {
  level: Level;
  modified: string;
}

/** A level that is ready to be stored. */
interface Prepared {
  level: Level;
  entry: LevelEntry;
}

export const browserLibrary: Library = {
  async list({ game, q = "", limit = PAGE_SIZE, after, unfinished } = {}) {
    const wanted = fold(q);
    const start = after ? readCursor(after) : undefined;
    const entries = await entriesWhere(({ entry, search, deleted }) =>
      !deleted && (unfinished || entry.playable) && (!game || entry.game === game) &&
      matches(search, wanted) && (!start || newestFirst(start, entry) < 0)
    );
    return { ...pageOf(entries, limit), broken: [] };
  },

  load,

  async create(level, idempotencyKey) {
    askToKeepStorage();
    const next = await prepare(newLevelId(level.title), level);
    return transact("readwrite", async (records) => {
      const earlier = idempotencyKey && await records.get<string>(["created", idempotencyKey]);
      if (earlier) {
        if (!await holds(records, earlier, 1, next.level)) throw keyReused();
        return { id: earlier, version: "1" };
      }
      if (idempotencyKey) records.put(["created", idempotencyKey], next.entry.id);
      return putSave(records, next, 1);
    });
  },

  async update(id, level, version) {
    await refuseShipped(id);
    const next = await prepare(id, level);
    return transact("readwrite", async (records) => {
      const { saves } = await liveHead(records, id);
      if (await holds(records, id, saves, next.level)) return { id, version: String(saves) };
      if (version !== String(saves)) throw staleVersion();
      return putSave(records, next, saves + 1);
    });
  },

  async remove(id) {
    await refuseShipped(id);
    await transact("readwrite", async (records) => {
      const head = await records.get<Head>(["head", id]);
      if (head && !head.deleted) setDeleted(records, head, true);
    });
  },

  canEdit: async (id) => !await loadShippedLevel(id),

  trash: () => entriesWhere((head) => head.deleted),

  restore: (id) =>
    transact("readwrite", async (records) => {
      const head = await records.get<Head>(["head", id]);
      if (!head) throw notInTrash();
      if (head.deleted) setDeleted(records, head, false);
    }),

  async revisions(id) {
    const saves = await transact("readonly", (records) => records.under<Save>(["save", id]));
    return saves.slice(0, -1).map(({ level: { title }, modified }, index): Revision => (
      { revision: String(index + 1), title, modified }
    )).reverse();
  },

  loadRevision: (id, revision) =>
    transact("readonly", async (records) => {
      const found = await records.get<Save>(["save", id, Number(revision) || 0]);
      if (!found) throw noSuchRevision();
      return found.level;
    }),

  checkAdminToken: () => Promise.resolve(false),

  ...browserScores(async (id) => (await load(id)).level),
};

async function load(id: string): Promise<StoredLevel> {
  const shipped = await loadShippedLevel(id);
  if (shipped) return { id, level: shipped, version: "shipped" };
  return transact("readonly", async (records) => {
    const { saves } = await liveHead(records, id);
    const { level } = (await records.get<Save>(["save", id, saves]))!;
    return { id, level, version: String(saves) };
  });
}

async function prepare(id: string, given: Level): Promise<Prepared> {
  // Through the writer, which refuses what a server would.
  const { writeLevel } = await import("../../level/write.ts");
  const level: Level = JSON.parse(await writeLevel(given));
  return { level, entry: await entryOf(id, level, timeOfSave()) };
}

function putSave(records: Records, { level, entry }: Prepared, saves: number): Saved {
  const { id, modified } = entry;
  records.put(["save", id, saves], { level, modified } satisfies Save);
  records.put(
    ["head", id],
    { entry, search: searchText(level), saves, deleted: false } satisfies Head,
  );
  return { id, version: String(saves) };
}

/** Whether a level's save of that number is `level`. */
async function holds(records: Records, id: string, save: number, level: Level): Promise<boolean> {
  const stored = await records.get<Save>(["save", id, save]);
  return JSON.stringify(stored?.level) === JSON.stringify(level);
}

async function refuseShipped(id: string): Promise<void> {
  if (await loadShippedLevel(id)) throw shippedLevel();
}

async function liveHead(records: Records, id: string): Promise<Head> {
  const head = await records.get<Head>(["head", id]);
  if (!head || head.deleted) throw noSuchLevel();
  return head;
}

function setDeleted(records: Records, head: Head, deleted: boolean): void {
  const entry = { ...head.entry, modified: timeOfSave().toISOString() };
  records.put(["head", entry.id], { ...head, entry, deleted } satisfies Head);
}

async function entriesWhere(test: (head: Head) => boolean): Promise<LevelEntry[]> {
  const heads = await transact("readonly", (records) => records.under<Head>(["head"]));
  return heads.filter(test).map(({ entry }) => entry).sort(newestFirst);
}

/** The stored text is folded again, since an earlier release folded fewer letters. */
function matches(search: string, wanted: string): boolean {
  return !wanted || search.split("\n").some((line) => fold(line).includes(wanted));
}

function newestFirst(a: Place, b: Place): number {
  return b.modified.localeCompare(a.modified) || b.id.localeCompare(a.id);
}
