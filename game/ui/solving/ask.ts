/** Runs a game's searches in a worker, so that the page never waits on them. */
import type { Assessment } from "../../core/assess.ts";
import type { Wishes } from "../../core/generator.ts";
import type { Level } from "../../core/level.ts";
import { message, Refusal } from "../../core/message.ts";
import type { Search, Watch } from "../../core/search.ts";
import type { Solver } from "../../core/solver.ts";
import type { Daily } from "../../level/dailies.ts";
import { buildInfo, siteUrl } from "../page/build_info.ts";
import type { WorkerReply, WorkerRequest } from "./worker_protocol.ts";

type Tasks<S> = Required<S> & {
  assess(level: Level): Search<Assessment>;
  generate(wishes: Wishes): Search<Level>;
  daily(day: number): Search<Daily>;
};

/** A solver's searches as async functions, each taking the same arguments. */
export type Asker<S> = {
  [K in keyof Tasks<S>]: Tasks<S>[K] extends (...args: infer A) => Search<infer R>
    ? (...args: A) => Promise<R>
    : never;
};

let worker: Worker | undefined;
let lastId = 0;
const waiting = new Map<number, (reply: WorkerReply) => void>();

/**
 * As in `await ask(game, { signal }).assess(level)`, or `.generate(wishes)` for a new level.
 * Name a game's own solver type to reach the searches that it adds. An aborted call rejects with
 * the signal's reason.
 */
export function ask<S = Solver>(game: string, watch: Watch = {}): Asker<S> {
  return new Proxy({} as Asker<S>, {
    get: (_, task: string) => (...args: unknown[]) => call(game, task, args, watch),
  });
}

function call(game: string, task: string, args: unknown[], watch: Watch): Promise<unknown> {
  const { signal, onProgress } = watch;
  const id = ++lastId;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = (): void => {
      waiting.delete(id);
      send({ id, cancel: true });
      reject(signal?.reason);
    };
    signal?.addEventListener("abort", abort);
    waiting.set(id, (reply) => {
      if ("progress" in reply) return onProgress?.(reply.progress);
      waiting.delete(id);
      signal?.removeEventListener("abort", abort);
      if ("result" in reply) resolve(reply.result);
      else reject("refusal" in reply ? new Refusal(reply.refusal) : new Error(reply.failure));
    });
    send({ id, game, task, args });
  });
}

function send(request: WorkerRequest): void {
  (worker ??= startWorker()).postMessage(request);
}

function startWorker(): Worker {
  const started = new Worker(siteUrl(buildInfo().worker), { type: "module" });
  started.onmessage = ({ data }: MessageEvent<WorkerReply>) => waiting.get(data.id)?.(data);
  started.onerror = () => {
    started.terminate();
    worker = undefined;
    for (const [id, answer] of waiting) answer({ id, refusal: message("app.offline") });
  };
  return started;
}
