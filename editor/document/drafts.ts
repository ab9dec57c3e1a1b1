/** The browser's store of unsaved work, which all the editor's tabs share. */
import { type ReadonlySignal, signal } from "@preact/signals";
import { createStore, get, promisifyRequest, values } from "idb-keyval";
import type { Level, Problem } from "../../game/core/level.ts";
import type { Saved } from "../../game/library/library.ts";

export interface DraftContent {
  /** Its `solution` is the last proof seen, which later edits may have broken. */
  level: Level;
  /** The stored level that this is a change to. */
  saved?: Saved;
  /** What the reader said of the file that it came from. */
  warnings: Problem[];
}

export interface Draft extends DraftContent {
  version: 1;
  key: string;
  /** Stands for one opening of a document in one tab. */
  writer: string;
  modified: number;
}

/** A writer's wish to replace a draft or, without `content`, to remove it. */
export interface DraftChange extends Pick<Draft, "key" | "writer" | "modified"> {
  content?: DraftContent;
  /** The `modified` of the draft that the writer started from. */
  seen?: number;
  /** Where the content goes if another writer has changed the draft since. */
  spareKey: string;
  onMoved?(key: string): void;
}

const RESCUE_PREFIX = "linkshot.unwritten-draft.";

const store = createStore("linkshot-drafts", "drafts");
/** The latest change of each writer that the store does not hold yet, oldest first. */
const unwritten = new Map<string, DraftChange>();
const state = signal<"kept" | "writing" | "failed">("kept");
let writing = Promise.resolve();

/** After `failed`, drafts last until the page closes, and each new change tries the store again. */
export const draftState: ReadonlySignal<"kept" | "writing" | "failed"> = state;

export function changeDraft(change: DraftChange): void {
  unwritten.delete(change.writer);
  unwritten.set(change.writer, change);
  if (state.peek() === "kept") state.value = "writing";
  writing = writing.then(writeAll);
}

/** Latest first. */
export async function listDrafts(): Promise<Draft[]> {
  await writing;
  const stored = await attempt(() => values<Draft>(store)) ?? [];
  const drafts = new Map(stored.filter(isReadable).map((draft) => [draft.key, draft]));
  for (const change of unwritten.values()) {
    const draft = draftOf(change);
    if (draft) drafts.set(change.key, draft);
    else drafts.delete(change.key);
  }
  return [...drafts.values()].sort((a, b) => b.modified - a.modified);
}

export async function loadDraft(key: string): Promise<Draft | undefined> {
  await writing;
  const change = [...unwritten.values()].findLast((change) => change.key === key);
  if (change) return draftOf(change);
  const stored = await attempt(() => get<Draft>(key, store));
  return stored && isReadable(stored) ? stored : undefined;
}

/**
 * A page that closes cannot wait for IndexedDB, so it leaves its unwritten changes in
 * `localStorage`, and the next page to start takes them up.
 */
export function rescueDraftsAcrossReloads(): void {
  void attempt(() => {
    for (const name of Object.keys(localStorage).filter((key) => key.startsWith(RESCUE_PREFIX))) {
      const { version, changes } = JSON.parse(localStorage[name]);
      if (version !== 1) continue;
      changes.forEach(changeDraft);
      localStorage.removeItem(name);
    }
  });
  addEventListener("pagehide", () => {
    const changes = [...unwritten.values()];
    if (changes.length === 0) return;
    const record = JSON.stringify({ version: 1, changes });
    void attempt(() => localStorage.setItem(RESCUE_PREFIX + changes[0].writer, record));
  });
}

async function writeAll(): Promise<void> {
  try {
    for (const change of [...unwritten.values()]) {
      await write(change);
      if (unwritten.get(change.writer) === change) unwritten.delete(change.writer);
    }
    state.value = unwritten.size === 0 ? "kept" : "writing";
  } catch {
    state.value = "failed";
  }
}

/** Reads and writes in one transaction, so that no tab ever replaces work that it has not seen. */
async function write(change: DraftChange): Promise<void> {
  const key = await store("readwrite", async (drafts) => {
    const stored = await promisifyRequest<Draft | undefined>(drafts.get(change.key));
    const free = !stored || stored.writer === change.writer || stored.modified === change.seen;
    const key = free ? change.key : change.spareKey;
    const draft = draftOf({ ...change, key });
    if (draft) drafts.put(draft, key);
    else drafts.delete(key);
    await promisifyRequest(drafts.transaction);
    return key;
  });
  if (key !== change.key) change.onMoved?.(key);
}

function draftOf({ key, writer, modified, content }: DraftChange): Draft | undefined {
  return content && { ...content, version: 1, key, writer, modified };
}

function isReadable(draft: Draft): boolean {
  return draft.version === 1;
}

/** Blocked storage reads as empty. The author hears of it when there is something to keep. */
async function attempt<T>(use: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await use();
  } catch {
    return undefined;
  }
}
