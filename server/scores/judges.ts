import { message, Refusal } from "../../game/core/message.ts";
import type { Judgement } from "../../game/library/score_check.ts";
import { LibraryError } from "../../game/library/library_error.ts";
import type { Case, Ruling } from "./judge_worker.ts";

/** With two, one long replay holds up nobody else's. */
const WORKERS = 2;
const LONGEST_QUEUE = 200;

/** Judges replays in workers, each within a time budget, so that other requests never wait. */
export class Judges {
  #idle: Worker[] = [];
  #busy = 0;
  #queue: (() => void)[] = [];

  constructor(readonly script: URL, readonly budgetSeconds: number) {}

  async judge(submission: Case): Promise<Judgement> {
    await this.#takeTurn();
    try {
      const ruling = await this.#hear(submission);
      if ("judgement" in ruling) return ruling.judgement;
      throw "refusal" in ruling
        ? new Refusal(ruling.refusal, ruling.path)
        : new Error(ruling.failure);
    } finally {
      this.#passTurn();
    }
  }

  async #takeTurn(): Promise<void> {
    if (this.#busy < WORKERS) this.#busy++;
    else if (this.#queue.length < LONGEST_QUEUE) {
      await new Promise<void>((go) => this.#queue.push(go));
    } else throw new LibraryError("busy", message("server.busy"));
  }

  #passTurn(): void {
    const next = this.#queue.shift();
    if (next) next();
    else this.#busy--;
  }

  #hear(submission: Case): Promise<Ruling> {
    const worker = this.#idle.pop() ?? new Worker(this.script, { type: "module" });
    return new Promise((resolve) => {
      const finish = (ruling: Ruling, fitForMore: boolean): void => {
        clearTimeout(timer);
        worker.onmessage = null;
        if (fitForMore) this.#idle.push(worker);
        else worker.terminate();
        resolve(ruling);
      };
      const timer = setTimeout(() => {
        const refusal = message("server.overBudget", { seconds: this.budgetSeconds });
        finish({ refusal, path: "replay" }, false);
      }, this.budgetSeconds * 1000);
      // A failure may have left the physics engine in any state.
      worker.onmessage = ({ data }: MessageEvent<Ruling>) => finish(data, !("failure" in data));
      worker.onerror = (event) => {
        event.preventDefault();
        finish({ failure: event.message }, false);
      };
      worker.postMessage(submission);
    });
  }
}
