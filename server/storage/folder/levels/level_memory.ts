import { setImmediate } from "node:timers/promises";
import { MEMORY_CAPACITY } from "../../level_files.ts";
import type { Served } from "../../storage.ts";
import { statusOf } from "./level_file.ts";

interface Remembered {
  served: Served;
  path: string;
  stamp: string;
  nextLook?: Promise<Served | undefined>;
}

/** The levels lately read, each good for as long as its file stays as it was. */
export class LevelMemory {
  #levels = new Map<string, Remembered>();
  #length = 0;

  remember(id: string, level: Remembered): void {
    this.#length += level.served.json.length;
    if (this.#length > MEMORY_CAPACITY) {
      this.#levels.clear();
      this.#length = level.served.json.length;
    }
    this.#levels.set(id, level);
  }

  /** Requests that arrive together share one look at the file, taken after the last of them. */
  recall(id: string): Promise<Served | undefined> {
    const level = this.#levels.get(id);
    if (!level) return Promise.resolve(undefined);
    return level.nextLook ??= setImmediate().then(() => {
      level.nextLook = undefined;
      return statusOf(level.path)?.stamp === level.stamp ? level.served : undefined;
    });
  }
}
