/** The dealer's last resort, for boards so tight that no shuffle of them can be made to work. */
import { type Random, shuffled } from "../../core/random.ts";
import type { Search } from "../../core/search.ts";
import { copyGrid, DEALT, type Grid, type Pair } from "../board/grid.ts";
import { DEFAULT_BUDGET, searchAll } from "../search/lines.ts";
import type { Slope } from "../board/settle.ts";
import { drawFaces, type Supply, tally, tallyKinds } from "./supply.ts";
import { take, trackBoard } from "./tracked_board.ts";
import { balanceTwins } from "./twins.ts";
import { coveredAs, uncovered } from "../board/covers.ts";
import { matches } from "../board/matching.ts";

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
  const line = yield* searchAll(
    board,
    slope,
    random,
    WILD_BUDGET,
    tallyKinds(board.matching, faces),
  );
  if (typeof line === "string") return line;
  const couples = couplesOf(board, slope, line);
  const bare = uncovered(board);
  const deal = copyGrid(bare);
  const { cells, matching } = deal;
  const left = faces.toSorted((one, other) => one - other);
  const takePartner = (face: number): number =>
    left.splice(left.findIndex((other) => matches(matching, face, other)), 1)[0];
  for (const [a, b] of couples) {
    if (cells[a] === DEALT && cells[b] !== DEALT) cells[a] = takePartner(cells[b]);
    if (cells[b] === DEALT && cells[a] !== DEALT) cells[b] = takePartner(cells[a]);
  }
  const rest: number[][] = [];
  for (let face; (face = left.shift());) rest.push([face, takePartner(face)]);
  const pairs = shuffled(random, rest);
  for (const [a, b] of couples.filter(([a]) => cells[a] === DEALT)) {
    const pair = pairs.pop()!;
    [cells[a], cells[b]] = matching.paired ? shuffled(random, pair) : pair;
  }
  balanceTwins(bare, deal, couples, random);
  return { deal: coveredAs(board, deal), line };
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
  const { cells, matching } = uncovered(board);
  const generous = tallyKinds(matching, drawFaces({ ...supply, extra: supply.kinds }, random));
  const line = yield* searchAll(board, slope, random, WILD_BUDGET, generous);
  if (typeof line === "string") return line;
  const needed = tally(
    couplesOf(board, slope, line)
      .map(([a, b]) => [cells[a], cells[b]])
      .filter(([one, other]) => (one === DEALT) !== (other === DEALT))
      .map((values) => matching.wants[Math.min(...values)]),
  );
  const wanted = (face: number): boolean =>
    [matching.kind[face], matching.wants[face]]
      .some((kind) => needed[kind] > generous[kind] - (matching.paired ? 1 : 2));
  const faces = drawFaces(supply, random, wanted);
  const dealing = yield* dealBySearch(board, slope, faces, random);
  return dealing === "none" ? "unknown" : dealing;
}

function couplesOf(board: Grid, slope: Slope, line: Pair[]): Pair[] {
  const tracked = trackBoard(board, slope);
  for (const pair of line) take(tracked, pair);
  return tracked.couples;
}
