/** The pack that the author is putting together. The browser keeps it, as it does a draft. */
import { type ReadonlySignal, signal } from "@preact/signals";
import type { Level, Pack } from "../../game/core/level.ts";
import { LIMITS } from "../../game/core/limits.ts";
import type { Saved } from "../../game/library/library.ts";
import { randomKey } from "./random_key.ts";
import type { Records } from "./records.ts";

/** A copy of a level. Its `key` names it whatever another tab does to the order. */
export interface PackEntry {
  key: string;
  level: Level;
}

export interface GatheredPack {
  version: 1;
  heading: Omit<Pack, "levels">;
  entries: PackEntry[];
  /** What was taken out, latest first, each with the place that it had. Release 1 kept none. */
  removed?: (PackEntry & { index: number })[];
  /** The pack on the server that it was last published as, or taken from. */
  published?: Saved;
}

export type PackChange = (pack: GatheredPack) => GatheredPack;

export interface PackStore {
  shown: ReadonlySignal<GatheredPack>;
  /** Whether the browser refused the last read or write. */
  failed: ReadonlySignal<boolean>;
  /** Catches up with the store, which another tab may have written to. */
  load(): Promise<GatheredPack>;
  /** Shows a change at once, and makes it again to what the store holds, so no tab's is lost. */
  change(change: PackChange): Promise<void>;
}

export const EMPTY_PACK: GatheredPack = {
  version: 1,
  heading: { format: 1, title: "", author: "", description: "" },
  entries: [],
};

const KEY = "gathered";
/** The whole pack is one record, so its trash is bounded: room for a full pack, twice over. */
const MOST_REMOVED = 2 * LIMITS.packLevels;

export function createPackStore(records: Records<GatheredPack>): PackStore {
  const shown = signal(EMPTY_PACK);
  const failed = signal(false);
  const unwritten: PackChange[] = [];
  let queue = Promise.resolve();

  function enqueue(work: () => Promise<void>): Promise<void> {
    return queue = queue.then(work).catch(() => void (failed.value = true));
  }

  async function write(): Promise<void> {
    const changes = [...unwritten];
    if (changes.length === 0) return;
    let stored = EMPTY_PACK;
    await records.update(KEY, (pack) => stored = applied(changes, pack));
    unwritten.splice(0, changes.length);
    failed.value = false;
    shown.value = applied(unwritten, stored);
  }

  return {
    shown,
    failed,
    async load() {
      await enqueue(async () => void (shown.value = applied(unwritten, await records.get(KEY))));
      return shown.peek();
    },
    change(change) {
      shown.value = change(shown.peek());
      unwritten.push(change);
      return enqueue(write);
    },
  };
}

function applied(changes: PackChange[], stored = EMPTY_PACK): GatheredPack {
  if (stored.version !== 1) throw new Error(`Expected a pack of version 1, got ${stored.version}`);
  return changes.reduce((pack, change) => change(pack), stored);
}

export function moving(key: string, index: number): PackChange {
  return (pack) => {
    const entry = pack.entries.find((entry) => entry.key === key);
    return entry
      ? { ...pack, entries: without(pack.entries, key).toSpliced(index, 0, entry) }
      : pack;
  };
}

/** Takes entries out, into the pack's trash. */
export function removing(...keys: string[]): PackChange {
  return (pack) => {
    const placed = pack.entries.map((entry, index) => ({ ...entry, index }));
    return {
      ...withRemoved(pack, placed.filter(({ key }) => keys.includes(key))),
      entries: without(pack.entries, ...keys),
    };
  };
}

/** Brings entries back from the pack's trash, each to the place that it had. */
export function puttingBack(...keys: string[]): PackChange {
  return ({ removed = [], ...pack }) => ({
    ...pack,
    entries: removed.filter(({ key }) => keys.includes(key))
      .reduce((entries, { index, ...entry }) => entries.toSpliced(index, 0, entry), pack.entries),
    removed: without(removed, ...keys),
  });
}

export function replacing(key: string, level: Level): PackChange {
  return (pack) => ({
    ...pack,
    entries: pack.entries.map((entry) => entry.key === key ? { key, level } : entry),
  });
}

/** Leaves a copy of an entry in the pack's trash, before it is edited. */
export function backingUp(key: string): PackChange {
  const copyKey = randomKey();
  return (pack) => {
    const index = pack.entries.findIndex((entry) => entry.key === key);
    return index < 0 ? pack : withRemoved(pack, [{ ...pack.entries[index], key: copyKey, index }]);
  };
}

function withRemoved(
  pack: GatheredPack,
  added: NonNullable<GatheredPack["removed"]>,
): GatheredPack {
  return { ...pack, removed: [...added, ...pack.removed ?? []].slice(0, MOST_REMOVED) };
}

function without<T extends PackEntry>(entries: T[], ...keys: string[]): T[] {
  return entries.filter(({ key }) => !keys.includes(key));
}
