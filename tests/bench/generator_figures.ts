/** What a generated level costs, against solving and grading a shipped one of its game. */
import { readdirSync, readFileSync } from "node:fs";
import { VERDICT_SEED } from "../../game/core/assess.ts";
import { HARDEST } from "../../game/core/generator.ts";
import type { Level } from "../../game/core/level.ts";
import { finish } from "../../game/core/search.ts";
import { GAME_NAMES, loadGenerator, loadSolver } from "../../game/level/games.ts";
import { readLevel } from "../../game/level/read.ts";
import { ROOT } from "../support/servers/server.ts";
import { type Figure, percentile, processorTime } from "./figure.ts";

const GENERATED = 50;
/** About this many shipped levels are measured, evenly spread over the packs. */
const SHIPPED = 20;
const TARGET = 10;

async function shippedSample(game: string): Promise<Level[]> {
  const paths = readdirSync(`${ROOT}levels`, { recursive: true, encoding: "utf8" })
    .filter((path) => path.startsWith(`${game}-`) && /(?<!\bpack)\.json$/.test(path)).sort();
  const read = await Promise.all(
    paths.map((path) => readLevel(readFileSync(`${ROOT}levels/${path}`))),
  );
  const proven = read.map(({ level }) => level).filter(({ solution }) => solution);
  return proven.filter((_, index) => index % Math.ceil(proven.length / SHIPPED) === 0);
}

async function figureOf(game: string): Promise<Figure> {
  const [generator, solver] = [await loadGenerator(game), await loadSolver(game)];
  const shipped = (await shippedSample(game)).map((level) =>
    processorTime(() => {
      finish(solver.solve(level, VERDICT_SEED));
      finish(solver.study(level, level.solution));
    })
  );
  const generated = Array.from({ length: GENERATED }, (_, seed) => {
    const wishes = { seed, difficulty: 1 + seed % HARDEST, upright: seed % 2 === 1 };
    return processorTime(() => finish(generator.generate(wishes)));
  });
  const [median, baseline] = [generated, shipped].map((times) => percentile(times, 50));
  return {
    what: `Generating a ${game[0].toUpperCase()}${game.slice(1)} level, at the median`,
    measured: `${median.toFixed(0)} ms; the slowest ${Math.max(...generated).toFixed(0)} ms`,
    baseline: `${baseline.toFixed(0)} ms to solve and grade`,
    result: `${(median / baseline).toFixed(2)}× the time`,
    target: `at most ${TARGET}×`,
    met: median <= baseline * TARGET,
  };
}

export default async function figures(): Promise<Figure[]> {
  const rows: Figure[] = [];
  for (const game of GAME_NAMES) rows.push(await figureOf(game));
  return rows;
}
