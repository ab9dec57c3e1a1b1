/**
 * Gives every saved level and pack its verdict, in a worker of its own, so that no request and no
 * score check waits for it. The store says what is left to do, so a restart loses nothing.
 */
import { setTimeout as delay } from "node:timers/promises";
import { type Rating, type ShelfName, SHELVES } from "../../game/library/community/community.ts";
import { LibraryError } from "../../game/library/library_error.ts";
import { report } from "../report.ts";
import type { Storage } from "../storage/storage.ts";
import type { RatingRequest, RatingResult } from "./verdict_worker.ts";

const LOOK_EVERY_MS = 1000;
/** A worker holds the solvers and the physics engine, so an idle one is let go. */
const IDLE_MS = 60_000;

export class BackgroundVerdicts implements Disposable {
  #worker?: Worker;
  #stopped = false;

  constructor(readonly script: URL, readonly storage: Pick<Storage, ShelfName>) {
    void this.#work();
  }

  [Symbol.dispose](): void {
    this.#stopped = true;
    this.#dropWorker();
  }

  async #work(): Promise<void> {
    for (let lastBusy = 0; !this.#stopped;) {
      let busy = false;
      for (const shelf of SHELVES) busy = await this.#rateNext(shelf).catch(passOver) || busy;
      if (busy) lastBusy = performance.now();
      else await delay(LOOK_EVERY_MS, undefined, { ref: false });
      if (performance.now() - lastBusy > IDLE_MS) this.#dropWorker();
    }
  }

  /** Tells whether there was anything to rate. */
  async #rateNext(name: ShelfName): Promise<boolean> {
    const shelf = this.storage[name];
    const claim = this.#stopped ? undefined : await shelf.claimUnassessed();
    if (!claim) return false;
    const rating = await this.#rate(claim.id, {
      shelf: name,
      json: (await shelf.read(claim.id)).json,
    });
    if (!this.#stopped) await shelf.setRating(claim, rating);
    return true;
  }

  async #rate(id: string, request: RatingRequest): Promise<Rating> {
    const worker = this.#worker ??= new Worker(this.script, { type: "module" });
    const result = await new Promise<RatingResult>((finish) => {
      worker.onmessage = ({ data }) => finish(data);
      worker.onerror = (event) => {
        event.preventDefault();
        finish({ failure: event.message });
      };
      worker.postMessage(request);
    });
    if ("rating" in result) return result.rating;
    report(`The verdict of ${id} could not be worked out: ${result.failure}`);
    // A failure may have left the physics engine in any state.
    this.#dropWorker();
    return { verdict: "unknown", difficulty: null };
  }

  #dropWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}

/** A level may be deleted meanwhile, and a store may be away for a while. Neither is news. */
function passOver(error: unknown): false {
  if (!(error instanceof LibraryError)) report(error);
  return false;
}
