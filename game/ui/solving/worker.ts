/** The worker that runs a game's searches for `ask.ts`. */
import { Refusal } from "../../core/message.ts";
import { drive } from "../../level/drive.ts";
import { startSearch } from "./searches.ts";
import type { WorkerReply, WorkerRequest } from "./worker_protocol.ts";

const running = new Map<number, AbortController>();

function reply(message: WorkerReply): void {
  postMessage(message);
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
