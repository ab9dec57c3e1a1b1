/** Searches for a line: an order of matches that clears a grid. Budgets count cells looked at. */
import { type Random, shuffled } from "../../core/random.ts";
import type { Search } from "../../core/search.ts";
import { listWildPairs, worthTrying } from "./choices.ts";
import { DEALT, type Grid, type Pair, tileSpots } from "../board/grid.ts";
import { fitsMasks, listPairs } from "../board/pairs.ts";
import { playOut } from "./playout.ts";
import { createPositions } from "./positions.ts";
import { isHopeless } from "../board/rooms.ts";
import { removePair, type Slope } from "../board/settle.ts";
import { uncovered } from "../board/covers.ts";

/** `none` is certain; `unknown` means that the budget ran out. */
export type Line = Pair[] | "none" | "unknown";

export const DEFAULT_BUDGET = 160_000_000;

const WORK_BETWEEN_YIELDS = 200_000;
/** A longer game has so many moves that greedy play seldom goes wrong before its ending. */
const ROOMY_MATCHES = 80;
const ENDING_MATCHES = 120;
const GREEDY_TRIES = 12;

/** For a grid whose tiles all have faces. */
export function* findLine(grid: Grid, slope: Slope, random: Random, budget: number): Search<Line> {
  const matches = tileSpots(uncovered(grid)).length / 2;
  const opening = Math.max(0, matches - ENDING_MATCHES);
  const affordable = Math.min(GREEDY_TRIES, budget / (matches * grid.cells.length));
  for (let tries = 0; matches > ROOMY_MATCHES && tries < affordable; tries++) {
    const { line, rest } = playOut(grid, slope, random, opening);
    for (let endings = 0; line.length === opening && endings < GREEDY_TRIES; endings++) {
      const ending = playOut(rest, slope, random).line;
      if (opening + ending.length === matches) return [...line, ...ending];
    }
    yield 0;
  }
  return yield* searchAll(grid, slope, random, budget);
}

/**
 * Sweeps from the first match to the last, again and again, and at each depth follows up the waiting
 * position with the most open pairs. It finds a line as a beam search would, yet drops no position,
 * so running out of them proves that there is none. `spare` counts the kinds that `?` tiles may take.
 */
export function* searchAll(
  start: Grid,
  slope: Slope,
  random: Random,
  budget: number,
  spare?: number[],
): Search<Line> {
  if (isHopeless(start, slope)) return "none";
  const matches = tileSpots(uncovered(start)).length / 2;
  const { words, grid, faces } = packPosition(start, spare ?? []);
  const positions = createPositions(words.length);
  const steps: Steps = { parents: [-1], spots: [0, 0] };
  /** The positions still to follow up, by depth and then by their number of open pairs. */
  const waiting = Array.from({ length: matches }, (): number[][] => []);
  waiting[0][0] = [positions.add(words)!];
  let work = 0;
  let yieldAt = WORK_BETWEEN_YIELDS;

  for (let depth = 0, open = 1; open > 0; depth = (depth + 1) % matches) {
    const parent = takeBest(waiting[depth]);
    if (parent === undefined) continue;
    open--;
    positions.load(parent, words);
    const settled = grid.settled = depth === 0 ? start.settled : slope.pulls.length === 1;
    const listing = costOfListing(grid, 2 * (matches - depth), spare !== undefined);
    work += listing;
    const pairs = spare ? listWildPairs(grid, faces) : worthTrying(grid, slope);
    for (const pair of shuffled(random, pairs)) {
      if (depth === matches - 1) return [...lineTo(steps, parent), pair];
      if (work > budget) return "unknown";
      positions.load(parent, words);
      grid.settled = settled;
      const [one, other] = [grid.cells[pair[0]], grid.cells[pair[1]]];
      if ((one === DEALT) !== (other === DEALT)) faces[grid.matching.wants[Math.min(one, other)]]--;
      removePair(grid, slope, pair);
      const child = positions.add(words);
      work += words.length;
      if (child === undefined) continue;
      steps.parents.push(parent);
      steps.spots.push(...pair);
      work += words.byteLength + (spare ? 0 : listing);
      const promise = spare ? 1 : listPairs(grid).length;
      if (promise === 0) continue;
      (waiting[depth + 1][promise] ??= []).push(child);
      open++;
      if (work < yieldAt) continue;
      yieldAt = work + WORK_BETWEEN_YIELDS;
      yield Math.min(1, work / budget);
    }
  }
  return "none";
}

/** For each position, the one that it came from and the two spots of the match that led to it. */
interface Steps {
  parents: number[];
  spots: number[];
}

function lineTo({ parents, spots }: Steps, position: number): Pair[] {
  const line: Pair[] = [];
  for (let at = position; at > 0; at = parents[at]) line.push([spots[2 * at], spots[2 * at + 1]]);
  return line.reverse();
}

/** A grid and its spare faces in one block of memory, so that a position is copied as one. */
function packPosition(
  start: Grid,
  spare: number[],
): { words: Int32Array; grid: Grid; faces: Int32Array } {
  const words = new Int32Array(spare.length + Math.ceil(start.cells.length / 4));
  const cells = new Uint8Array(words.buffer, 4 * spare.length, start.cells.length);
  words.set(spare);
  cells.set(start.cells);
  return { words, grid: { ...start, cells }, faces: words.subarray(0, spare.length) };
}

function takeBest(byPromise: number[][]): number | undefined {
  while (byPromise.length > 0 && !byPromise.at(-1)?.length) byPromise.pop();
  return byPromise.at(-1)?.pop();
}

function costOfListing(grid: Grid, tiles: number, wild: boolean): number {
  if (wild) return grid.cells.length + 8 * tiles * tiles;
  return fitsMasks(grid) ? grid.width * grid.height : grid.cells.length + tiles * tiles / 8;
}
