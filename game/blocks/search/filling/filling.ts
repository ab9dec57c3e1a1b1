/**
 * Decides levels whose supply must fill a few rows to the last cell, such as a perfect clear.
 * Every win is then a tiling of those rows, and there are far fewer tilings than positions.
 */
import type { Search } from "../../../core/search.ts";
import { CELLS_PER_PIECE } from "../../field/pieces.ts";
import type { Result } from "../beam.ts";
import { cellsNeeded, COLUMNS, type Packed } from "../packed.ts";
import type { Puzzle } from "../positions.ts";
import { createOrdering } from "./ordering.ts";
import { tilingsOf } from "./tilings.ts";

const BUDGET = 20_000_000;
/** Beyond these there are too many edges to list, or too many sets of tiles to keep track of. */
const MOST_ROWS = 5;
const MOST_PIECES = 16;
const STEPS_PER_REPORT = 20_000;

/** Gives up at once on a level of any other sort. */
export function* findFilling(puzzle: Puzzle, budget = BUDGET): Search<Result> {
  const { level, options: { hold } } = puzzle;
  const { pieces = "" } = level;
  const field = rowsToFill(puzzle);
  const count = cellsNeeded(level, puzzle.first.rows, 0) / CELLS_PER_PIECE;
  // A piece to spare can stay in the hold, but it could also be put down outside the rows.
  const spare = pieces.length - count;
  if (!field || count > MOST_PIECES || (spare !== 0 && spare !== 1)) return "gave up";

  const work = { steps: 0 };
  const order = createOrdering(puzzle, field, count, work);
  let reported = 0;
  for (
    const tiles of tilingsOf(field, level.size[0], hold ? pieces : pieces.slice(0, count), work)
  ) {
    const plan = tiles && order(tiles);
    if (plan) return plan;
    if (work.steps > budget) return "gave up";
    if (work.steps - reported >= STEPS_PER_REPORT) yield (reported = work.steps) / budget;
  }
  return spare === 0 ? "exhausted" : "gave up";
}

/** The rows from the floor up, if the fewest cells can win only by filling just those. */
function rowsToFill({ level, options, first }: Puzzle): Packed | undefined {
  const rows = first.rows.map((row) => row & COLUMNS);
  const height = level.goal === "clear" ? rows.length : level.lines;
  if (options.counts !== "any" || height < rows.length || height > MOST_ROWS) return;
  // An empty row under others need not be filled, and a full one stays until a piece locks.
  if (rows.includes(0) || rows.includes((1 << level.size[0]) - 1)) return;
  return Array.from({ length: height }, (_, y) => rows[y] ?? 0);
}
