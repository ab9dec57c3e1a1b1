/** The saved levels. `<data>/<id>.json` is the truth; all else here follows the files. */
import { join } from "node:path";
import type { Level } from "../../game/core/level.ts";
import { message } from "../../game/core/message.ts";
import { writeLevel } from "../../game/level/write.ts";
import type { Saved } from "../../game/library/library.ts";
import {
  LibraryError,
  noSuchLevel,
  notInTrash,
  staleVersion,
} from "../../game/library/library_error.ts";
import { timeOfSave } from "../../game/library/listing.ts";
import { moveSafely, writeSafely } from "../files.ts";
import { report } from "../report.ts";
import { keepRevision, trashFolder } from "./history.ts";
import { EXTENSION, isLevelId, readLevelFile, sight, versionOf } from "./level_file.ts";
import type { LevelIndex } from "./level_index.ts";
import { LevelMemory, type Served } from "./level_memory.ts";

export class LevelStore {
  readonly memory: LevelMemory = new LevelMemory();
  #changing = new Map<string, Promise<unknown>>();

  constructor(readonly folder: string, readonly index: LevelIndex) {}

  has(id: string): boolean {
    return isLevelId(id) && sight(this.#path(id)) !== undefined;
  }

  isInTrash(id: string): boolean {
    return isLevelId(id) && sight(this.#trashPath(id)) !== undefined;
  }

  async read(id: string): Promise<Served> {
    const recalled = await this.memory.recall(id);
    if (recalled) return recalled;
    const path = this.#path(id);
    const contents = await readLevelFile(path);
    if (!contents) throw noSuchLevel();
    if ("fault" in contents) {
      throw new LibraryError("broken", message("server.brokenFile", { reason: contents.fault }));
    }
    const served = { json: JSON.stringify(contents.level), version: contents.version };
    if (contents.stamp) this.memory.remember(id, { served, stamp: contents.stamp, path });
    return served;
  }

  create(id: string, level: Level): Promise<Saved> {
    return this.#change(id, async () => {
      const bytes = new TextEncoder().encode(await writeLevel(level));
      await writeSafely(this.#path(id), bytes, timeOfSave());
      return { id, version: versionOf(bytes) };
    });
  }

  update(id: string, level: Level, accepts: (version: string) => boolean): Promise<Saved> {
    return this.#change(id, async () => {
      const current = await this.#checkVersion(id, accepts);
      const bytes = new TextEncoder().encode(await writeLevel(level));
      const version = versionOf(bytes);
      if (version !== current) {
        await keepRevision(this.folder, id, this.#path(id));
        await writeSafely(this.#path(id), bytes, timeOfSave());
      }
      return { id, version };
    });
  }

  remove(id: string, accepts: (version: string) => boolean): Promise<void> {
    return this.#change(id, async () => {
      await this.#checkVersion(id, accepts);
      await Deno.mkdir(trashFolder(this.folder), { recursive: true });
      // A file of the same name may have been deleted before.
      await keepRevision(this.folder, id, this.#trashPath(id));
      await moveNow(this.#path(id), this.#trashPath(id));
    });
  }

  restore(id: string): Promise<void> {
    return this.#change(id, async () => {
      if (!this.isInTrash(id)) throw notInTrash();
      if (this.has(id)) throw new LibraryError("exists", message("server.exists"));
      await moveNow(this.#trashPath(id), this.#path(id));
    });
  }

  /** Changes to one level take turns, so that two saves cannot both pass the version check. */
  async #change<T>(id: string, change: () => Promise<T>): Promise<T> {
    const run = async (): Promise<T> => {
      const result = await change();
      // The file is safe by now, so a fault of the index must not fail the save.
      await this.index.refresh(id + EXTENSION).catch(report);
      return result;
    };
    const turn = (this.#changing.get(id) ?? Promise.resolve()).then(run, run);
    this.#changing.set(id, turn);
    try {
      return await turn;
    } finally {
      if (this.#changing.get(id) === turn) this.#changing.delete(id);
    }
  }

  async #checkVersion(id: string, accepts: (version: string) => boolean): Promise<string> {
    const contents = await readLevelFile(this.#path(id));
    if (!contents) throw noSuchLevel();
    if (!accepts(contents.version)) throw staleVersion();
    return contents.version;
  }

  #path(id: string): string {
    if (!isLevelId(id)) throw noSuchLevel();
    return join(this.folder, id + EXTENSION);
  }

  #trashPath(id: string): string {
    return join(trashFolder(this.folder), id + EXTENSION);
  }
}

async function moveNow(from: string, to: string): Promise<void> {
  await moveSafely(from, to);
  const now = timeOfSave();
  // Only the order of a list rests on this, and a file of another owner does not allow it.
  await Deno.utime(to, now, now).catch(() => {});
}
