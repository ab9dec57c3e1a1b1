/** The dealer's last resort, for boards so tight that no shuffle of them can be made to work. */
import { type Random, shuffled } from "../../core/random.ts";
import type { Search } from "../../core/search.ts";
import { copyGrid, DEALT, type Grid, type Pair } from "../board/grid.ts";
import { DEFAULT_BUDGET, searchAll } from "../search/lines.ts";
import type { Slope } from "../board/settle.ts";
import { drawFaces, type Supply, tally } from "./supply.ts";
import { take, trackBoard } from "./tracked_board.ts";
import { balanceTwins } from "./twins.ts";

/** A deal with the line that clears it. */
export interface Proven {
  deal: Grid;
  line: Pair[];
}

/** `none`: no deal at all can be cleared. `unknown`: none was found. */
export type Dealing = Proven | "none" | "unknown";

const WILD_BUDGET = DEFAULT_BUDGET / 2;

/** Slow but exhaustive: finds a line with the `?` tiles as wild cards, then gives them faces. */
export function* dealBySearch(
  board: Grid,
  slope: Slope,
  faces: number[],
  random: Random,
): Search<Dealing> {
  const line = yield* searchAll(board, slope, random, WILD_BUDGET, tally(faces));
  if (typeof line === "string") return line;
  const couples = couplesOf(board, slope, line);
  const deal = copyGrid(board);
  const { cells } = deal;
  const left = faces.toSorted((one, other) => one - other);
  for (const [a, b] of couples.filter(([a, b]) => cells[a] !== cells[b])) {
    const face = cells[a] = cells[b] = Math.min(cells[a], cells[b]);
    left.splice(left.indexOf(face), 1);
  }
  const pairs = shuffled(random, left.filter((_, index) => index % 2 === 0));
  for (const [a, b] of couples) if (cells[a] === DEALT) cells[a] = cells[b] = pairs.pop()!;
  balanceTwins(board, deal, couples, random);
  return { deal, line };
}

/**
 * Which kinds get a pair more than the others is a matter of chance, so a level is unwinnable only
 * if it would be even with that pair in every kind.
 */
export function* dealOtherKinds(
  board: Grid,
  slope: Slope,
  supply: Supply,
  random: Random,
): Search<Dealing> {
  const generous = tally(drawFaces({ ...supply, extra: supply.kinds }, random));
  const line = yield* searchAll(board, slope, random, WILD_BUDGET, generous);
  if (typeof line === "string") return line;
  const needed = tally(
    couplesOf(board, slope, line)
      .map(([a, b]) => [board.cells[a], board.cells[b]])
      .filter(([one, other]) => one !== other)
      .map((values) => Math.min(...values)),
  );
  const wanted = (face: number): boolean => needed[face] > generous[face] - 2;
  const faces = drawFaces(supply, random, wanted);
  const dealing = yield* dealBySearch(board, slope, faces, random);
  return dealing === "none" ? "unknown" : dealing;
}

function couplesOf(board: Grid, slope: Slope, line: Pair[]): Pair[] {
  const tracked = trackBoard(board, slope);
  for (const pair of line) take(tracked, pair);
  return tracked.couples;
}
