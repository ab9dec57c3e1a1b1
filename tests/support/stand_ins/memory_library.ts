/** The levels of a `Library` in memory, behind a line that a test can break. */
import type { Level } from "../../../game/core/level.ts";
import { message } from "../../../game/core/message.ts";
import type { Library, Saved, StoredLevel } from "../../../game/library/library.ts";
import { LibraryError, noSuchLevel, staleVersion } from "../../../game/library/library_error.ts";

type Levels = Pick<Library, "load" | "create" | "update" | "remove" | "restore" | "canEdit">;

export interface MemoryLibrary extends Levels {
  levels: Map<string, StoredLevel>;
  isEditable: boolean;
  /** Which half of each write gets lost. */
  loses?: "request" | "answer";
}

export function memoryLibrary(): MemoryLibrary {
  const levels = new Map<string, StoredLevel>();
  const trash = new Map<string, StoredLevel>();
  const answers = new Map<string, { level: Level; saved: Saved }>();
  const same = (a: Level, b: Level): boolean => JSON.stringify(a) === JSON.stringify(b);
  let saves = 0;

  function put(level: Level, id = `level-${saves + 1}`): Saved {
    const saved = { id, version: String(++saves) };
    levels.set(id, { ...saved, level });
    return saved;
  }

  async function send<T>(write: () => T | Promise<T>): Promise<T> {
    const lost = new LibraryError("unreachable", message("server.unreachable"));
    if (library.loses === "request") throw lost;
    const answer = await write();
    if (library.loses === "answer") throw lost;
    return answer;
  }

  function move(id: string, from: typeof levels, to: typeof levels): void {
    if (from.has(id)) to.set(id, from.get(id)!);
    from.delete(id);
  }

  const library: MemoryLibrary = {
    levels,
    isEditable: true,
    canEdit: () => Promise.resolve(library.isEditable),
    load: (id) => levels.has(id) ? Promise.resolve(levels.get(id)!) : Promise.reject(noSuchLevel()),
    create: (level, key = crypto.randomUUID()) =>
      send(() => {
        const first = answers.get(key) ?? { level, saved: put(level) };
        if (!same(first.level, level)) throw new Error("The key was sent with another level.");
        answers.set(key, first);
        return first.saved;
      }),
    update: (id, level, version) =>
      send(async () => {
        const stored = await library.load(id);
        if (same(stored.level, level)) return stored;
        if (stored.version !== version) throw staleVersion();
        return put(level, id);
      }),
    remove: (id) => send(() => move(id, levels, trash)),
    restore: (id) => send(() => move(id, trash, levels)),
  };
  return library;
}
