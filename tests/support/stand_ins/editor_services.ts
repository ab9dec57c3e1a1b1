/** The editor's documents without a browser: tabs that share stores and a library in memory. */
import type { ReadonlySignal } from "@preact/signals";
import type { Solving } from "../../../editor/document/assessor.ts";
import {
  createDocument,
  type LevelDocument,
  type Source,
} from "../../../editor/document/document.ts";
import { sourceAt } from "../../../editor/document/sources.ts";
import type { Services } from "../../../editor/services.ts";
import type { Draft } from "../../../editor/storage/draft.ts";
import { createDrafts } from "../../../editor/storage/drafts.ts";
import { createPackStore, type GatheredPack } from "../../../editor/storage/pack_store.ts";
import type { Records } from "../../../editor/storage/records.ts";
import type { Tab, TabNews } from "../../../editor/storage/tabs.ts";
import { assess } from "../../../game/core/assess.ts";
import type { Level } from "../../../game/core/level.ts";
import type { Message } from "../../../game/core/message.ts";
import { drive } from "../../../game/level/drive.ts";
import { loadGame, loadSolver } from "../../../game/level/games.ts";
import { levelFrom } from "../../../game/level/read.ts";
import { loadSchemas } from "../../../game/level/schema/schema.ts";
import { loadMessages } from "../../../game/ui/words/language.ts";
import { type MemoryLibrary, memoryLibrary } from "./memory_library.ts";

await loadMessages("editor", "library");

export interface TestTab extends Services {
  toasts: Message[];
  /** The document that was opened last. */
  doc: LevelDocument;
  /** Opens an address such as `#/level/1`, or a source. */
  open(what: string | Source): Promise<LevelDocument>;
  /** Gives the page that a reload would: the same tab at the same address. */
  reload(): Promise<TestTab>;
  close(): Promise<void>;
}

export interface Profile extends AsyncDisposable {
  library: MemoryLibrary;
  draftRecords: MemoryRecords<Draft>;
  /** Opens a new tab. */
  open(what: string | Source, id?: string): Promise<TestTab>;
  /** The titles under Drafts and in the trash, once every tab has finished writing. */
  shelves(): Promise<{ drafts: string[]; trash: string[] }>;
}

interface MemoryRecords<T> extends Records<T> {
  isFull: boolean;
}

/** The real solvers, run in this thread and at once. */
export const solving: Solving = {
  pauseMs: 0,
  ask: (game, watch) =>
    new Proxy({}, {
      get: (_, task) => async (...args) => {
        const [rules, solver] = await Promise.all([loadGame(game), loadSolver(game)]);
        const search = task === "assess" ? assess(rules, solver, args[0]) : solver[task](...args);
        const result = await drive(search, watch);
        watch.signal?.throwIfAborted();
        return result;
      },
    }),
};

export async function linkLevel(title: string, fields: object = {}): Promise<Level> {
  return (await levelFrom({ game: "link", title, board: ["AB", "AB"], ...fields })).level;
}

/** Gives a signal's value once it passes a test. */
export async function until<T>(signal: ReadonlySignal<T>, test: (value: T) => unknown): Promise<T> {
  const { promise, resolve } = Promise.withResolvers<T>();
  const stop = signal.subscribe((value) => test(value) && resolve(value));
  return await promise.finally(stop);
}

export function createProfile(): Profile {
  const library = memoryLibrary();
  const draftRecords = memoryRecords<Draft>();
  const packRecords = memoryRecords<GatheredPack>();
  const listeners = new Map<(news: TabNews) => void, Tab>();
  const tabs = new Set<TestTab>();

  function connect(id: string): Tab {
    const tab: Tab = {
      id,
      tell: (news) => listeners.forEach((owner, hear) => owner !== tab && hear(news)),
      listen(hear) {
        listeners.set(hear, tab);
        return () => listeners.delete(hear);
      },
    };
    return tab;
  }

  /** The stores answer within the turn, so all that waits on them is done by the next one. */
  const written = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

  async function open(what: string | Source, id: string = crypto.randomUUID()): Promise<TestTab> {
    await written();
    const tab = {
      drafts: createDrafts(draftRecords, connect(id)),
      pack: createPackStore(packRecords),
      library,
      solving,
      toasts: [],
      toast: (text) => tab.toasts.push(text),
      async open(what) {
        const source = typeof what === "string"
          ? await sourceAt(what.split("/").slice(1), tab)
          : what;
        tab.doc?.dispose();
        const schemas = await loadSchemas(source.level.game);
        return tab.doc = createDocument(source, { schemas }, tab);
      },
      async reload() {
        await tab.close();
        return await open(tab.doc.href.peek(), id);
      },
      async close() {
        tab.doc.dispose();
        tabs.delete(tab);
        await written();
      },
    };
    await tab.open(what);
    tabs.add(tab);
    return tab;
  }

  return {
    library,
    draftRecords,
    open,
    async shelves() {
      await written();
      const { list, trash } = createDrafts(draftRecords, connect("onlooker"));
      const titles = (drafts: Draft[]): string[] => drafts.map(({ level }) => level.title);
      return { drafts: titles(await list()), trash: titles(await trash()) };
    },
    async [Symbol.asyncDispose]() {
      for (const tab of tabs) await tab.close();
    },
  };
}

/** Copies what goes in and out, as IndexedDB does. */
export function memoryRecords<T>(): MemoryRecords<T> {
  const stored = new Map<string, T>();
  const records: MemoryRecords<T> = {
    isFull: false,
    all: () => Promise.resolve(structuredClone([...stored.values()])),
    get: (key) => Promise.resolve(structuredClone(stored.get(key))),
    update(key, change) {
      if (records.isFull) return Promise.reject(new DOMException("full", "QuotaExceededError"));
      const next = change(structuredClone(stored.get(key)));
      if (next === undefined) stored.delete(key);
      else stored.set(key, structuredClone(next));
      return Promise.resolve();
    },
  };
  return records;
}
