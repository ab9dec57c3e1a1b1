/** The worker that paints the frames which `painter.ts` sends, and answers each once it is shown. */
import { type PainterRequest, playTape } from "./tape.ts";

const sprites = new Map<number, ImageBitmap>();
let pen: OffscreenCanvasRenderingContext2D;

addEventListener("message", ({ data: request }: MessageEvent<PainterRequest>) => {
  if ("canvas" in request) pen = request.canvas.getContext("2d")!;
  else if ("sprite" in request) sprites.set(request.id, request.sprite);
  else {
    const { width, height, tape } = request;
    if (pen.canvas.width !== width || pen.canvas.height !== height) {
      Object.assign(pen.canvas, { width, height });
    }
    playTape(pen, tape, sprites);
    requestAnimationFrame(() => postMessage("painted"));
  }
});
postMessage("ready");
