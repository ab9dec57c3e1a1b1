/**
 * A pen that paints nothing, and notes its calls on a tape. It has what a frame of play uses: paths
 * in plain colours, `svgPath` outlines and sprites. Text and gradients belong in a sprite.
 */
import { type OwnCall, PLAIN_CALLS, SETTINGS, type Tape } from "./tape.ts";

export interface Recorder {
  pen: CanvasRenderingContext2D;
  /** Gives the calls since the last time. */
  takeTape(): Tape;
}

type Matrix = Record<"a" | "b" | "c" | "d" | "e" | "f", number>;
type Six = [number, number, number, number, number, number];

const IDENTITY: Matrix = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };

/** `send` is given each sprite once, when it is first drawn, since its cache may free it soon. */
export function createRecorder(send: (id: number, sprite: ImageBitmap) => void): Recorder {
  let tape: Tape = [];
  /** Followed here too, because sprites are chosen by the pen's scale. */
  let matrix = IDENTITY;
  const saved: Matrix[] = [];
  const ids = new Map<ImageBitmap, number>();
  let lastId = 0;
  let sweptAt = 0;

  function note(name: OwnCall | keyof CanvasRenderingContext2D, ...args: unknown[]): void {
    tape.push(name, args.length, ...args);
  }

  function transform(...[a, b, c, d, e, f]: Six): void {
    const by = matrix;
    matrix = {
      a: by.a * a + by.c * b,
      b: by.b * a + by.d * b,
      c: by.a * c + by.c * d,
      d: by.b * c + by.d * d,
      e: by.a * e + by.c * f + by.e,
      f: by.b * e + by.d * f + by.f,
    };
    note("transform", a, b, c, d, e, f);
  }

  function setTransform(...args: [Matrix] | Six): void {
    const [a, b, c, d, e, f] = args as Six;
    matrix = args.length === 1 ? args[0] : { a, b, c, d, e, f };
    note("setTransform", matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
  }

  function idOf(sprite: ImageBitmap): number {
    const known = ids.get(sprite);
    if (known) return known;
    ids.set(sprite, ++lastId);
    send(lastId, sprite);
    return lastId;
  }

  /** A cache frees sprites only to make room for new ones, and a freed one has no width. */
  function forgetFreedSprites(): void {
    if (sweptAt === lastId) return;
    sweptAt = lastId;
    for (const [sprite, id] of ids) {
      if (sprite.width === 0 && ids.delete(sprite)) note("forgetSprite", id);
    }
  }

  const pen = {
    ...Object.fromEntries(PLAIN_CALLS.map((name) => [name, note.bind(undefined, name)])),
    save(): void {
      saved.push(matrix);
      note("save");
    },
    restore(): void {
      matrix = saved.pop() ?? matrix;
      note("restore");
    },
    transform,
    translate: (x: number, y: number) => transform(1, 0, 0, 1, x, y),
    scale: (x: number, y: number) => transform(x, 0, 0, y, 0, 0),
    rotate(radians: number): void {
      const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
      if (radians !== 0) transform(cos, sin, -sin, cos, 0, 0);
    },
    setTransform,
    resetTransform: () => setTransform(IDENTITY),
    getTransform: () => matrix,
    stroke: (path?: { svg: string }) => path ? note("strokePath", path.svg) : note("stroke"),
    drawImage: (sprite: ImageBitmap, ...box: number[]) => note("drawSprite", idOf(sprite), ...box),
  };
  for (const name of SETTINGS) {
    Object.defineProperty(pen, name, { set: (value) => note("set", name, value) });
  }
  return {
    // Sealed, so that a setting which it lacks is an error and not a wrong picture.
    pen: Object.seal(pen) as unknown as CanvasRenderingContext2D,
    takeTape(): Tape {
      forgetFreedSprites();
      const taken = tape;
      tape = [];
      return taken;
    },
  };
}
