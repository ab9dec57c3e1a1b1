import type { Level } from "../../game/core/level.ts";
import type { Proof } from "../../game/core/moves.ts";
import type { Daily } from "../../game/level/dailies.ts";
import { LibraryError, serverBusy } from "../../game/library/library_error.ts";
import type { CheckedGame, Terms } from "../../game/library/score_check.ts";
import type { CheckRequest, CheckResult, Job } from "./score_worker.ts";

const MOST_PENDING = 200;

/**
 * Checks replays in a worker, so that other requests never wait. The worker keeps to the budget by
 * itself, since Deno's `terminate()` does not stop code that is running.
 */
export class ScoreChecker {
  #worker?: Worker;
  #pending = new Map<number, { request: CheckRequest; finish(result: CheckResult): void }>();
  #count = 0;

  constructor(readonly script: URL, readonly budgetSeconds: number) {}

  /** Reads a replay as it was sent. That is quick beside playing it, which `check` does. */
  proofIn(replay: unknown, level: Level): Promise<Proof> {
    return this.#ask({ job: "read", level, replay }) as Promise<Proof>;
  }

  check(level: Level, proof: Proof, terms: Terms = {}): Promise<CheckedGame> {
    return this.#ask({ job: "check", level, proof, terms }) as Promise<CheckedGame>;
  }

  /** Whether the deal that a seed gives is taken from the level's proof. */
  needsProof(level: Level, seed: number): Promise<boolean> {
    return this.#ask({ job: "needsProof", level, seed }) as Promise<boolean>;
  }

  makeDaily(game: string, day: number): Promise<Daily> {
    return this.#ask({ job: "daily", game, day }) as Promise<Daily>;
  }

  async #ask(job: Job): Promise<unknown> {
    if (this.#pending.size >= MOST_PENDING) throw serverBusy();
    const request = { ...job, number: ++this.#count, budgetSeconds: this.budgetSeconds };
    const result = await new Promise<CheckResult>((finish) => {
      this.#send(request);
      this.#pending.set(request.number, { request, finish });
    }).finally(() => this.#pending.delete(request.number));
    if ("answer" in result) return result.answer;
    if ("refusal" in result) throw new LibraryError(result.code, result.refusal, result.path);
    throw new Error(result.failure);
  }

  #send(request: CheckRequest): void {
    (this.#worker ??= this.#start()).postMessage(request);
  }

  #start(): Worker {
    const worker = new Worker(this.script, { type: "module" });
    worker.onmessage = ({ data: [number, result] }: MessageEvent<[number, CheckResult]>) => {
      this.#pending.get(number)?.finish(result);
      if (!("failure" in result)) return;
      // A failure may have left the physics engine in any state, so the others start afresh.
      this.#discard(worker);
      for (const { request } of this.#pending.values()) {
        if (request.number !== number) this.#send(request);
      }
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.#discard(worker);
      for (const { finish } of this.#pending.values()) finish({ failure: event.message });
    };
    return worker;
  }

  #discard(worker: Worker): void {
    worker.onmessage = null;
    worker.terminate();
    if (this.#worker === worker) this.#worker = undefined;
  }
}
