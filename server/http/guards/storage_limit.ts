/** The limit on how much is stored. It refuses new writes, and never deletes anything. */
import { message } from "../../../game/core/message.ts";
import { LibraryError } from "../../../game/library/library_error.ts";

export const MEGABYTE = 2 ** 20;

/** Measuring is slow, so between measurements the writes are added up. */
const MEASURE_EVERY_MS = 600_000;
/** Sooner when the store is full, to notice that its admin has made room. */
const MEASURE_WHEN_FULL_MS = 2000;

export class StorageLimit {
  #used = 0;
  #measuredAt = -Infinity;
  #measuring?: Promise<void>;

  constructor(readonly megabytes: number, readonly measure: () => Promise<number>) {}

  /** Resolves once what is known of the store is recent enough to decide on a write. */
  async refresh(bytes: number, now: number): Promise<void> {
    if (this.megabytes === 0) return;
    if (now - this.#measuredAt > (this.#fits(bytes) ? MEASURE_EVERY_MS : MEASURE_WHEN_FULL_MS)) {
      this.#measuring ??= this.measure().then((used) => {
        this.#used = used;
        this.#measuredAt = now;
      }).finally(() => this.#measuring = undefined);
    }
    await this.#measuring;
  }

  check(bytes: number): void {
    if (!this.#fits(bytes)) {
      throw new LibraryError(
        "storage",
        message("server.storageLimit", { megabytes: this.megabytes }),
      );
    }
  }

  add(bytes: number): void {
    this.#used += bytes;
  }

  #fits(bytes: number): boolean {
    return this.megabytes === 0 || this.#used + bytes <= this.megabytes * MEGABYTE;
  }
}
