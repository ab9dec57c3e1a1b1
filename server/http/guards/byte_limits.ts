/** The limits on how much is stored. They refuse new writes, and never delete anything. */
import { message } from "../../../game/core/message.ts";
import { LibraryError } from "../../../game/library/library_error.ts";

const MEGABYTE = 2 ** 20;
const DAY_MS = 86_400_000;

/** What each address has stored in its day, which starts with its first write. */
export class DailyBytes {
  /** The day that ends first comes first. */
  #days = new Map<string, { end: number; bytes: number }>();

  constructor(readonly megabytes: number) {}

  /** The whole seconds until an address may store so much; 0 if it may now. */
  wait(address: string, bytes: number, now: number): number {
    const day = this.#dayOf(address, now);
    const fits = this.megabytes === 0 || day.bytes + bytes <= this.megabytes * MEGABYTE;
    return fits ? 0 : Math.ceil((day.end - now) / 1000);
  }

  record(address: string, bytes: number, now: number): void {
    const day = this.#dayOf(address, now);
    this.#days.set(address, { ...day, bytes: day.bytes + bytes });
  }

  #dayOf(address: string, now: number): { end: number; bytes: number } {
    for (const [earlier, { end }] of this.#days) {
      if (end > now) break;
      this.#days.delete(earlier);
    }
    return this.#days.get(address) ?? { end: now + DAY_MS, bytes: 0 };
  }
}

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

  /** Counts a write, or refuses it. */
  take(bytes: number): void {
    if (!this.#fits(bytes)) {
      throw new LibraryError(
        "storage",
        message("server.storageLimit", { megabytes: this.megabytes }),
      );
    }
    this.#used += bytes;
  }

  #fits(bytes: number): boolean {
    return this.megabytes === 0 || this.#used + bytes <= this.megabytes * MEGABYTE;
  }
}
