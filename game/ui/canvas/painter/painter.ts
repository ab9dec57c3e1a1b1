/**
 * Takes the painting of a stage off the page's thread. A canvas that has been drawn on cannot be
 * given to a worker, so a twin is laid over it; the first stays, empty, to take input.
 */
import { buildInfo, siteUrl } from "../../page/build_info.ts";
import { createRecorder } from "./recorder.ts";
import type { PainterRequest } from "./tape.ts";

export interface Painter {
  pen: CanvasRenderingContext2D;
  /** Sends what has been drawn with the pen as a frame of this size, in device pixels. */
  show(width: number, height: number): void;
  /** While true, no frame may be drawn: a queue of them would make the picture lag. */
  isBehind(): boolean;
}

export interface PainterListener {
  /** Gives the painter once it can take frames, and nothing if it then fails. */
  use(painter?: Painter): void;
  caughtUp(): void;
}

const MOST_WAITING = 3;

/** Works until `signal` aborts. */
export function startPainter(
  canvas: HTMLCanvasElement,
  listener: PainterListener,
  signal: AbortSignal,
): void {
  if (signal.aborted) return;
  const worker = new Worker(siteUrl(buildInfo().assets.painter), { type: "module" });
  const twin = Object.assign(document.createElement("canvas"), { className: "twin" });
  twin.setAttribute("aria-hidden", "true");
  const send = (request: PainterRequest, ...given: Transferable[]): void =>
    worker.postMessage(request, given);
  const { pen, takeTape } = createRecorder((id, sprite) => send({ id, sprite }));
  let waiting = 0;

  function begin(): void {
    const surface = twin.transferControlToOffscreen();
    send({ canvas: surface }, surface);
    canvas.after(twin);
    listener.use({
      pen,
      show(width, height): void {
        waiting++;
        send({ width, height, tape: takeTape() });
      },
      isBehind: () => waiting >= MOST_WAITING,
    });
  }

  function stop(): void {
    worker.onmessage = null;
    worker.terminate();
    twin.remove();
  }

  worker.onmessage = ({ data }) => {
    if (data === "ready") return begin();
    // Only now, so that the board never blinks.
    if (canvas.width > 0) canvas.width = 0;
    if (waiting-- === MOST_WAITING) listener.caughtUp();
  };
  worker.onerror = () => {
    stop();
    listener.use();
  };
  signal.addEventListener("abort", stop);
}
