/** The store of unsaved work, as one tab sees it. */
import { type ReadonlySignal, signal } from "@preact/signals";
import { Refusal } from "../../game/core/message.ts";
import { type Draft, type DraftChange, type DraftContent, draftOf, hasSeen } from "./draft.ts";
import { type Records, unlessBlocked } from "./records.ts";
import { salvage } from "./salvage.ts";
import type { Tab } from "./tabs.ts";

type State = "kept" | "writing" | "failed";

export interface Drafts {
  tab: Tab;
  /** After `failed`, drafts last until the page closes, and each change tries the store again. */
  state: ReadonlySignal<State>;
  /** Latest first, without those in the trash. */
  list(): Promise<Draft[]>;
  /** The discarded drafts, latest first. */
  trash(): Promise<Draft[]>;
  /** Also finds a draft in the trash. */
  load(key: string): Promise<Draft | undefined>;
  change(change: DraftChange): void;
  /** Sets some fields of a draft. To its writer, that does not count as another's change. */
  amend(key: string, fields: (draft: Draft) => Partial<DraftContent> | undefined): Promise<void>;
  discard(key: string): Promise<void>;
  restore(key: string): Promise<void>;
  /** The changes that the store does not hold yet, oldest first. */
  unwritten(): DraftChange[];
}

export function createDrafts(records: Records<Draft>, tab: Tab): Drafts {
  /** The latest change of each writer. */
  const unwritten = new Map<string, DraftChange>();
  const state = signal<State>("kept");
  let writing = Promise.resolve();

  function change(next: DraftChange): void {
    unwritten.delete(next.writer);
    unwritten.set(next.writer, next);
    if (state.peek() === "kept") state.value = "writing";
    writing = writing.then(writeAll);
  }

  async function writeAll(): Promise<void> {
    try {
      for (const next of [...unwritten.values()]) {
        await write(records, next);
        if (unwritten.get(next.writer) === next) unwritten.delete(next.writer);
      }
      state.value = unwritten.size === 0 ? "kept" : "writing";
    } catch {
      state.value = "failed";
    }
  }

  const unwrittenTo = (key: string): DraftChange | undefined =>
    [...unwritten.values()].findLast((next) => next.key === key);

  async function listWhere(isWanted: (draft: Draft) => boolean): Promise<Draft[]> {
    await writing;
    const stored = await unlessBlocked(records.all) ?? [];
    const drafts = new Map<string, Draft | undefined>(stored.map((draft) => [draft.key, draft]));
    for (const next of unwritten.values()) drafts.set(next.key, draftOf(next));
    const wanted = [...drafts.values()].filter((draft) => draft && isWanted(draft));
    return (await Promise.all(wanted.map(readable))).filter((draft) => draft !== undefined)
      .sort((a, b) => (b.discarded ?? b.modified) - (a.discarded ?? a.modified));
  }

  const amend: Drafts["amend"] = async (key, fields) => {
    await writing;
    const waiting = unwrittenTo(key);
    if (!waiting) return records.update(key, (draft) => draft && { ...draft, ...fields(draft) });
    const { content } = waiting;
    change({ ...waiting, content: content && { ...content, ...fields(draftOf(waiting)!) } });
  };

  return {
    tab,
    state,
    list: () => listWhere((draft) => !draft.discarded),
    trash: () => listWhere((draft) => !!draft.discarded),
    async load(key) {
      await writing;
      const waiting = unwrittenTo(key);
      return readable(waiting ? draftOf(waiting) : await unlessBlocked(() => records.get(key)));
    },
    change,
    amend,
    async discard(key) {
      await amend(key, () => ({ discarded: Date.now() }));
      tab.tell({ kind: "discarded", key });
    },
    restore: (key) => amend(key, () => ({ discarded: undefined })),
    unwritten: () => [...unwritten.values()],
  };
}

/** Never replaces work that the writer has not seen. */
async function write(records: Records<Draft>, change: DraftChange): Promise<void> {
  let isFree = true;
  await records.update(change.key, (stored) => {
    isFree = !stored || hasSeen(change, stored);
    return isFree ? draftOf(change) : stored;
  });
  if (isFree) return;
  await records.update(change.spareKey, () => draftOf({ ...change, key: change.spareKey }));
  change.onMoved?.(change.spareKey);
}

/** The draft with what can be saved of its level. One that a later release wrote is left alone. */
async function readable(draft?: Draft): Promise<Draft | undefined> {
  if (draft?.version !== 1) return;
  try {
    const { level, dropped } = await salvage(draft.level);
    return { ...draft, level, warnings: [...dropped, ...draft.warnings] };
  } catch (error) {
    // Any other error says that the reader could not be fetched, and nothing about the draft.
    return error instanceof Refusal ? undefined : draft;
  }
}
