/** The worker that runs a game's searches for `ask.ts`. */
import { assess } from "../../core/assess.ts";
import type { Level } from "../../core/level.ts";
import { Refusal } from "../../core/message.ts";
import type { Search } from "../../core/search.ts";
import { drive } from "../../level/drive.ts";
import { loadGame, loadSolver } from "../../level/games.ts";
import type { WorkerReply, WorkerRequest } from "./worker_protocol.ts";

type Task = (...args: unknown[]) => Search<unknown>;

const running = new Map<number, AbortController>();

function reply(message: WorkerReply): void {
  postMessage(message);
}

async function startSearch(game: string, task: string, args: unknown[]): Promise<Search<unknown>> {
  const solver = await loadSolver(game);
  if (task === "assess") return assess(await loadGame(game), solver, args[0] as Level);
  return (solver as unknown as Record<string, Task>)[task](...args);
}

addEventListener("message", async ({ data: request }: MessageEvent<WorkerRequest>) => {
  const { id } = request;
  if ("cancel" in request) return running.get(id)?.abort();
  const controller = new AbortController();
  running.set(id, controller);
  try {
    const search = await startSearch(request.game, request.task, request.args);
    const onProgress = (progress: number): void => reply({ id, progress });
    reply({ id, result: await drive(search, { signal: controller.signal, onProgress }) });
  } catch (error) {
    reply(
      error instanceof Refusal ? { id, refusal: error.reason } : { id, failure: String(error) },
    );
  } finally {
    running.delete(id);
  }
});
