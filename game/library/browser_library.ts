/** The library of a static site, kept in the browser. */
import type { Level } from "../core/level.ts";
import { browserScores } from "./browser_scores.ts";
import { type Records, transact } from "./browser_store.ts";
import type { LevelEntry, Library, Revision, Saved, StoredLevel } from "./library.ts";
import {
  noSuchLevel,
  noSuchRevision,
  notInTrash,
  shippedLevel,
  staleVersion,
} from "./library_error.ts";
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
} from "./listing.ts";
import { loadShippedLevel } from "./shipped.ts";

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

export const browserLibrary: Library = {
  async list({ game, q = "", limit = PAGE_SIZE, after, unfinished } = {}) {
    const wanted = fold(q);
    const start = after ? readCursor(after) : undefined;
    const entries = await entriesWhere(({ entry, search, deleted }) =>
      !deleted && (unfinished || entry.playable) && (!game || entry.game === game) &&
      search.includes(wanted) && (!start || newestFirst(start, entry) < 0)
    );
    return { ...pageOf(entries, limit), broken: [] };
  },

  load,

  create(level): Promise<Saved> {
    // The browser holds the only copy, so ask it not to clear that to make room.
    navigator.storage?.persist?.().catch(() => {});
    return save(newLevelId(level.title), level);
  },

  async update(id, level, version) {
    await refuseShipped(id);
    return save(id, level, version);
  },

  async remove(id) {
    await refuseShipped(id);
    await transact("readwrite", async (records) => {
      setDeleted(records, await liveHead(records, id), true);
    });
  },

  canEdit: async (id) => !await loadShippedLevel(id),

  trash: () => entriesWhere((head) => head.deleted),

  restore: (id) =>
    transact("readwrite", async (records) => {
      const head = await records.get<Head>(["head", id]);
      if (!head?.deleted) throw notInTrash();
      setDeleted(records, head, false);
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

/** `version` is absent for a new level. */
async function save(id: string, given: Level, version?: string): Promise<Saved> {
  // Through the writer, which refuses what a server would.
  const { writeLevel } = await import("../level/write.ts");
  const level: Level = JSON.parse(await writeLevel(given));
  const entry = await entryOf(id, level, timeOfSave());
  return transact("readwrite", async (records) => {
    const before = version === undefined ? 0 : (await liveHead(records, id)).saves;
    if (version !== undefined && version !== String(before)) throw staleVersion();
    const head: Head = { entry, search: searchText(level), saves: before + 1, deleted: false };
    records.put(["save", id, head.saves], { level, modified: entry.modified } satisfies Save);
    records.put(["head", id], head);
    return { id, version: String(head.saves) };
  });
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

function newestFirst(a: Place, b: Place): number {
  return b.modified.localeCompare(a.modified) || b.id.localeCompare(a.id);
}
