/** A frame as a list of a pen's calls, which can be sent to a worker and played there. */

/**
 * Each call is its name, the number of its arguments, and those. It is one flat list, so that a frame
 * makes no object for each call. A sprite is named by a number.
 */
export type Tape = unknown[];

/** What the worker hears: its canvas first, then sprites and frames. */
export type PainterRequest =
  | { canvas: OffscreenCanvas }
  | { id: number; sprite: ImageBitmap }
  | { width: number; height: number; tape: Tape };

/** Calls that take only numbers and words. */
export const PLAIN_CALLS = [
  "arc",
  "beginPath",
  "bezierCurveTo",
  "clearRect",
  "clip",
  "closePath",
  "ellipse",
  "fill",
  "fillRect",
  "lineTo",
  "moveTo",
  "quadraticCurveTo",
  "rect",
  "roundRect",
  "setLineDash",
] as const;

export const SETTINGS = [
  "fillStyle",
  "globalAlpha",
  "globalCompositeOperation",
  "lineCap",
  "lineJoin",
  "lineWidth",
  "strokeStyle",
] as const;

/** Calls that a tape has and a pen has not, or has with other arguments. */
export type OwnCall = "set" | "drawSprite" | "forgetSprite" | "strokePath";

export function playTape(
  pen: OffscreenCanvasRenderingContext2D,
  tape: Tape,
  sprites: Map<number, ImageBitmap>,
): void {
  type Call = (...args: never[]) => unknown;
  const own: Record<OwnCall, Call> = {
    set: (name: string, value: unknown) => Reflect.set(pen, name, value),
    drawSprite: (id: number, ...box: [number, number]) => pen.drawImage(sprites.get(id)!, ...box),
    forgetSprite(id: number): void {
      sprites.get(id)!.close();
      sprites.delete(id);
    },
    strokePath: (svg: string) => pen.stroke(new Path2D(svg)),
  };
  for (let at = 0; at < tape.length;) {
    const [name, count] = [tape[at++] as string, tape[at++] as number];
    const call: Call = own[name as OwnCall] ?? Reflect.get(pen, name);
    Reflect.apply(call, pen, tape.slice(at, at += count));
  }
}
