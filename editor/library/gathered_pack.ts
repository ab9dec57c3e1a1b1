/** The pack that the author is putting together. The browser keeps it, as it does a draft. */
import { type ReadonlySignal, signal } from "@preact/signals";
import { createStore, get, update } from "idb-keyval";
import type { Level, Pack } from "../../game/core/level.ts";
import { LIMITS } from "../../game/core/limits.ts";
import { message } from "../../game/core/message.ts";
import { toast } from "../../game/ui/controls/notices.tsx";
import { randomKey } from "../document/random_key.ts";

export interface GatheredPack {
  version: 1;
  heading: Omit<Pack, "levels">;
  /** Copies of the levels as they were when added. A `key` names one whatever another tab does. */
  entries: { key: string; level: Level }[];
}

type Change = (pack: GatheredPack) => GatheredPack;

export const EMPTY_PACK: GatheredPack = {
  version: 1,
  heading: { format: 1, title: "", author: "", description: "" },
  entries: [],
};

const KEY = "gathered";
const store = createStore("linkshot-packs", "packs");
const shown = signal(EMPTY_PACK);
const failed = signal(false);
/** The changes that are shown but not stored yet. */
const unwritten: Change[] = [];
let writing = Promise.resolve();

export const gatheredPack: ReadonlySignal<GatheredPack> = shown;
export const packNotKept: ReadonlySignal<boolean> = failed;

/** Catches up with the store, which another tab may have written to. */
export function loadGatheredPack(): Promise<void> {
  return writing = writing.then(async () => show(await get(KEY, store))).catch(() => {
    failed.value = true;
  });
}

/** The change is made again to what the store holds, so that two tabs both have their way. */
export function changePack(change: Change): void {
  shown.value = change(shown.peek());
  unwritten.push(change);
  writing = writing.then(write);
}

/** `heading` is taken if the pack has no levels and no title yet. */
export async function addToPack(levels: Level[], heading?: GatheredPack["heading"]): Promise<void> {
  await loadGatheredPack();
  const count = shown.peek().entries.length + levels.length;
  if (count > LIMITS.packLevels) {
    return toast(message("editor.packFull", { limit: LIMITS.packLevels }), { kind: "error" });
  }
  const added = levels.map((level) => ({ key: randomKey(), level }));
  changePack((pack) => ({
    ...pack,
    heading: heading && !pack.heading.title && !pack.entries.length ? heading : pack.heading,
    entries: [...pack.entries, ...added],
  }));
  await writing;
  if (failed.peek()) toast(message("editor.packNotKept"), { kind: "error" });
  else toast(message("editor.addedToPack", { count }));
}

async function write(): Promise<void> {
  const changes = [...unwritten];
  if (changes.length === 0) return;
  try {
    let stored = EMPTY_PACK;
    await update<GatheredPack>(KEY, (pack) => stored = applied(changes, pack), store);
    unwritten.splice(0, changes.length);
    failed.value = false;
    show(stored);
  } catch {
    failed.value = true;
  }
}

function show(stored?: GatheredPack): void {
  shown.value = applied(unwritten, stored);
}

function applied(changes: Change[], stored = EMPTY_PACK): GatheredPack {
  if (stored.version !== 1) throw new Error(`Expected a pack of version 1, got ${stored.version}`);
  return changes.reduce((pack, change) => change(pack), stored);
}
