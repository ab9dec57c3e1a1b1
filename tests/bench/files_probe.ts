/** Run by `files_figures.ts` in a process of its own. Prints what each opening costs, as JSON. */
import { openAnything } from "../../game/level/open.ts";
import { levelFrom } from "../../game/level/read.ts";
import { encodeShare } from "../../game/level/share.ts";
import { BLOCKS, LINK, RICOCHET, tiledMap, tileLayer } from "../support/files.ts";
import { percentile } from "./figure.ts";

export interface Cost {
  ms: number;
  bytes: number;
}

declare const gc: () => void;

const ROUNDS = 15;

function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

function room(scale: number): object {
  const wall = (index: number): object => ({ type: "wall", x: index % 31, y: index / 60, w: 0.5 });
  return { ...RICOCHET, objects: times(100 * scale, wall) };
}

function cells(width: number, height: number, values: number): number[][] {
  return times(height, (y) => times(width, (x) => (x + y * 7) % values));
}

/** Each makes its input at a `scale` of 1 or 10. The larger is what the name says. */
const INPUTS: Record<string, (scale: number) => string | Promise<string>> = {
  "a level of 1,000 objects": (scale) => JSON.stringify(room(scale)),
  "that level with a comment": (scale) => `// Mine\n${JSON.stringify(room(scale))}`,
  "that level as a share link": async (scale) => encodeShare((await levelFrom(room(scale))).level),
  "a pack of 500 levels": (scale) => JSON.stringify({ levels: times(50 * scale, () => LINK) }),
  "a replay of 40,000 moves": (scale) =>
    JSON.stringify({ level: BLOCKS, moves: times(4000 * scale, (t) => ({ t, do: "cw" })) }),
  "a 60×60 CSV grid": (scale) => cells(60, 6 * scale, 20).join("\n"),
  "a 120×70 Tiled room": (scale) => {
    const hero = { type: "objectgroup", objects: [{ type: "hero" }] };
    const ground = cells(120, 7 * scale, 24).map((row) => row.map((id) => Number(id < 12)));
    return JSON.stringify(tiledMap(120, 7 * scale, [tileLayer("ground", ground), hero]));
  },
};

async function costOf(input: Uint8Array): Promise<Cost> {
  const used = (): number => Deno.memoryUsage().heapUsed + Deno.memoryUsage().external;
  gc();
  const [bytes, start] = [used(), performance.now()];
  await openAnything(input);
  return { ms: performance.now() - start, bytes: used() - bytes };
}

function medianOf(costs: Cost[]): Cost {
  const median = (key: keyof Cost): number => percentile(costs.map((cost) => cost[key]), 50);
  return { ms: median("ms"), bytes: median("bytes") };
}

const results: Record<string, Cost[]> = {};
for (const [what, make] of Object.entries(INPUTS)) {
  const inputs = [await make(1), await make(10)].map((text) => new TextEncoder().encode(text));
  const samples = inputs.map((): Cost[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, input] of inputs.entries()) samples[index].push(await costOf(input));
  }
  results[what] = samples.map(medianOf);
}
console.log(JSON.stringify(results));
