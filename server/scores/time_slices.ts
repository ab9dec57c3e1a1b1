/** Shares one thread among long pieces of work, so that a short one never waits for a long one. */
import { setImmediate } from "node:timers/promises";
import { message, Refusal } from "../../game/core/message.ts";
import type { Search } from "../../game/core/search.ts";
import { serverBusy } from "../../game/library/library_error.ts";

const SLICE_MS = 10;
/** Unfinished work holds memory, so only `MOST_LONG` pieces may have run for this long. */
const LONG_MS = 1000;
const MOST_LONG = 16;

interface Job {
  search: Search<unknown>;
  spentMs: number;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

export class TimeSlices {
  #jobs = new Set<Job>();
  #running = false;

  constructor(
    readonly budgetSeconds: number,
    readonly now: () => number = () => performance.now(),
  ) {}

  /** Runs a search to its end, or stops it with a `Refusal` once its own slices use up the budget. */
  run<T>(search: Search<T>): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      this.#jobs.add({ search, spentMs: 0, resolve, reject });
      if (!this.#running) void this.#work();
    });
  }

  async #work(): Promise<void> {
    this.#running = true;
    while (this.#jobs.size > 0) {
      const job = [...this.#jobs].reduce((least, it) => it.spentMs < least.spentMs ? it : least);
      this.#jobs.delete(job);
      try {
        if (!this.#giveSlice(job)) this.#jobs.add(job);
      } catch (error) {
        job.reject(error);
      }
      // New work arrives here, and the physics engine's finalizers free its memory.
      await setImmediate();
    }
    this.#running = false;
  }

  /** Tells whether the job is done. */
  #giveSlice(job: Job): boolean {
    const start = this.now();
    let step = job.search.next();
    while (!step.done && this.now() - start < SLICE_MS) step = job.search.next();
    job.spentMs += this.now() - start;
    if (step.done) job.resolve(step.value);
    else {
      const refusal = this.#whyStop(job);
      // Thrown inside the search, so that its `finally` blocks run.
      if (refusal) job.search.throw(refusal);
    }
    return step.done === true;
  }

  #whyStop({ spentMs }: Job): Refusal | undefined {
    if (spentMs >= this.budgetSeconds * 1000) {
      return new Refusal(message("server.overBudget", { seconds: this.budgetSeconds }), "replay");
    }
    const long = [...this.#jobs].filter((other) => other.spentMs >= LONG_MS);
    if (spentMs >= LONG_MS && long.length >= MOST_LONG) return serverBusy();
  }
}
