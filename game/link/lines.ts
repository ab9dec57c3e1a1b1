/** Searches for a line: an order of matches that clears a grid. */
import { type Random, shuffled } from "../core/random.ts";
import type { Search } from "../core/search.ts";
import { copyGrid, DEALT, type Grid, type Pair, tileSpots } from "./grid.ts";
import { fitsMasks, listPairs } from "./pairs.ts";
import { linked } from "./paths.ts";
import { playOut } from "./playout.ts";
import { pairsUp, roomsOf } from "./rooms.ts";
import { removePair, type Slope } from "./settle.ts";
import { tally } from "./supply.ts";

/** `none` is certain; `unknown` means that the budget ran out. */
export type Line = Pair[] | "none" | "unknown";

/** Budgets count the cells and pairs that are looked at. */
export const DEFAULT_BUDGET = 40_000_000;

const WORK_BETWEEN_YIELDS = 100_000;
/** Boards with more tiles than this nearly always fall to plain greedy play. */
const ROOMY_TILES = 300;
const GREEDY_TRIES = 12;

interface Position {
  grid: Grid;
  tiles: number;
  /** How many more `?` tiles may take each face. Absent when every tile has its face. */
  spare?: Int16Array;
}

interface Step extends Position {
  untried: Pair[];
  /** The match being tried. */
  chosen?: Pair;
}

/**
 * A depth-first search that starts over ever less often, since an early mistake is cheaper to
 * abandon than to refute. Positions proven lost are kept throughout, so it is still exhaustive.
 * With `spare`, a `?` tile matches another, or any face that it could have been dealt.
 */
export function* findLine(
  grid: Grid,
  slope: Slope,
  random: Random,
  budget: number,
  spare?: Int16Array,
): Search<Line> {
  if (!roomsOf(grid).every((room) => pairsUp(grid, room))) return "none";
  const tiles = tileSpots(grid).length;
  for (let tries = 0; !spare && tiles > ROOMY_TILES && tries < GREEDY_TRIES; tries++) {
    const { line, stranded } = playOut(grid, slope, random);
    if (stranded.length === 0) return line;
    yield 0;
  }

  const lost = new Set<string>();
  let work = 0;
  let yieldAt = WORK_BETWEEN_YIELDS;
  function open(position: Position): Step {
    work += costOf(position);
    const { grid, tiles, spare } = position;
    return { grid, tiles, spare, untried: shuffled(random, worthTrying(position, slope)) };
  }

  for (let round = 1;; round++) {
    const path = [open({ grid, tiles, spare })];
    // 1, 2, 1, 4, 1, 2, 1, 8, …: mostly short rounds, and now and then a long one.
    for (let patience = 30 * (round & -round); patience > 0;) {
      const step = path[path.length - 1];
      step.chosen = step.untried.pop();
      if (!step.chosen) {
        lost.add(keyOf(step));
        path.pop();
        patience--;
        if (path.length === 0) return "none";
        continue;
      }
      if (step.tiles === 2) return path.map(({ chosen }) => chosen!);
      const next = after(step, slope, step.chosen);
      work += grid.cells.length;
      if (!lost.has(keyOf(next))) path.push(open(next));
      if (work > budget) return "unknown";
      if (work < yieldAt) continue;
      yieldAt = work + WORK_BETWEEN_YIELDS;
      yield work / budget;
    }
  }
}

function costOf({ grid, tiles, spare }: Position): number {
  if (spare) return 2 * tiles * tiles;
  return fitsMasks(grid) ? tiles : tiles * tiles / 20;
}

/** The whole position, not a hash of it, so that no collision can make a verdict wrong. */
function keyOf({ grid, spare }: Position): string {
  return Reflect.apply(String.fromCharCode, undefined, grid.cells) + (spare?.join() ?? "");
}

function after(position: Position, slope: Slope, pair: Pair): Position {
  const grid = copyGrid(position.grid);
  const spare = position.spare?.slice();
  const [one, other] = [grid.cells[pair[0]], grid.cells[pair[1]]];
  if (spare && one !== other) spare[Math.min(one, other)]--;
  removePair(grid, slope, pair);
  return { grid, tiles: position.tiles - 2, spare };
}

function worthTrying({ grid, spare }: Position, slope: Slope): Pair[] {
  if (spare) return listWildPairs(grid, spare);
  const pairs = listPairs(grid);
  const safe = slope.pulls.length === 0 ? safePair(grid, pairs) : undefined;
  return safe ? [safe] : pairs;
}

/** Where nothing slides, taking the last tiles of a face only ever opens paths. */
function safePair({ cells }: Grid, pairs: Pair[]): Pair | undefined {
  const counts = tally(cells);
  return pairs.find(([a, b]) =>
    counts[cells[a]] === 2 ||
    (counts[cells[a]] === 4 &&
      pairs.some(([c, d]) => cells[c] === cells[a] && c !== a && c !== b && d !== a && d !== b))
  );
}

function listWildPairs(grid: Grid, spare: Int16Array): Pair[] {
  const { cells } = grid;
  const spots = tileSpots(grid);
  const agree = (one: number, other: number): boolean =>
    one === other || (Math.max(one, other) === DEALT && spare[Math.min(one, other)] > 0);
  return spots.flatMap((a, index) =>
    spots.slice(index + 1)
      .filter((b) => agree(cells[a], cells[b]) && linked(grid, a, b))
      .map((b): Pair => [a, b])
  );
}
