/** The game as a search sees it: one placement after another, without the moves between. */
import { startingField } from "../field/field.ts";
import { cellsNeeded, COLUMNS, type Packed, packField } from "./packed.ts";
import { CELLS_PER_PIECE, type Kind } from "../field/pieces.ts";
import { type Supply, supplyOf } from "../field/supply.ts";
import type { BlocksLevel } from "../types.ts";
import { untidiness } from "./untidiness.ts";
import { afterPlacing, type Placement, placementsOf } from "./placements.ts";

/**
 * Hold leaves the player a choice of two pieces: the supply's next, and one other. Whether that
 * `spare` is in play or held makes no difference, so a position does not say.
 */
export interface Position {
  rows: Packed;
  spare?: Kind;
  placed: number;
  lines: number;
  won: boolean;
  /** Lower is more promising. */
  cost: number;
  tucks: number;
  from?: { position: Position; placement: Placement };
}

export interface Puzzle {
  level: BlocksLevel;
  supply: Supply;
  first: Position;
  /** How many placements have been tried: what a budget counts. */
  tried: number;
}

const COST_PER_CELL_NEEDED = 25;
/** Of two equal plans, the one that a person would find easier is taken. */
const COST_PER_TUCK = 30;

export function puzzleOf(level: BlocksLevel, seed: number): Puzzle {
  const supply = supplyOf(level, seed);
  const packed = packField(startingField(level, seed));
  const rows = level.goal === "clear" ? packed : packed.map((row) => row & COLUMNS);
  const first = { rows, spare: supply(0), placed: 0, lines: 0, won: false, cost: 0, tucks: 0 };
  return { level, supply, first, tried: 0 };
}

/** Where one more piece can lead, but for top-outs and positions with too few pieces left. */
export function positionsAfter(puzzle: Puzzle, position: Position): Position[] {
  const { level } = puzzle;
  const [width, height] = level.size;
  const placed = position.placed + 1;
  const next = puzzle.supply(placed);
  const cellsLeft = level.pieces ? (level.pieces.length - placed) * CELLS_PER_PIECE : Infinity;
  const found: Position[] = [];
  for (const kind of new Set([position.spare, next])) {
    if (!kind) continue;
    const spare = kind === position.spare ? next : position.spare;
    for (const placement of placementsOf(kind, position.rows, level.size)) {
      puzzle.tried++;
      const { rows, lines: cleared } = afterPlacing(position.rows, placement, width);
      const lines = position.lines + cleared;
      const needed = cellsNeeded(level, rows, lines);
      const won = needed === 0;
      if (!won && (needed > cellsLeft || rows.length > height)) continue;
      const tucks = position.tucks + Number(placement.tucked);
      const cost = untidiness(rows, width) + needed * COST_PER_CELL_NEEDED + tucks * COST_PER_TUCK;
      found.push({ rows, spare, placed, lines, won, cost, tucks, from: { position, placement } });
    }
  }
  return found;
}

/** The placements that led to a position, in order. */
export function planOf({ from }: Position): Placement[] {
  const plan = [];
  for (; from; from = from.position.from) plan.push(from.placement);
  return plan.reverse();
}
