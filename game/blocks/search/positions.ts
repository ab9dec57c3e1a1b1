/** The game as a search sees it: one placement after another, without the moves between. */
import { startingField } from "../field/field.ts";
import { cellsNeeded, COLUMNS, isSolid, type Packed, packField } from "./packed.ts";
import { CELLS_PER_PIECE, type Kind } from "../field/pieces.ts";
import { type Supply, supplyOf } from "../field/supply.ts";
import { CLEARERS, CORNERS, linesCounted } from "../field/scoring.ts";
import { type BlocksLevel, type Options, optionsOf } from "../types.ts";
import { untidiness } from "./untidiness.ts";
import { afterPlacing, pieceAt, type Placement, placementsOf } from "./placements.ts";

/**
 * Hold leaves the player a choice of two pieces: the supply's next, and one other. Whether that
 * `spare` is in play or held makes no difference, so a position does not say. Without hold,
 * `spare` is the piece in play, and the only choice.
 */
export interface Position {
  rows: Packed;
  spare?: Kind;
  placed: number;
  /** The lines that count toward the goal. */
  lines: number;
  won: boolean;
  /** Lower is more promising. */
  cost: number;
  tucks: number;
  from?: { position: Position; placement: Placement };
}

export interface Puzzle {
  level: BlocksLevel;
  options: Options;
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
  return { level, options: optionsOf(level), supply, first, tried: 0 };
}

/** Where one more piece can lead, but for top-outs and positions with too few pieces left. */
export function positionsAfter(puzzle: Puzzle, position: Position): Position[] {
  const { level, options: { hold, flip, counts } } = puzzle;
  const [width, height] = level.size;
  const placed = position.placed + 1;
  const next = puzzle.supply(placed);
  const cellsLeft = level.pieces ? (level.pieces.length - placed) * CELLS_PER_PIECE : Infinity;
  const found: Position[] = [];
  for (const kind of new Set([position.spare, hold ? next : undefined])) {
    if (!kind) continue;
    const spare = kind === position.spare ? next : position.spare;
    const fewestLines = level.lines - mostLinesLeft(puzzle, placed, spare);
    for (const placement of placementsOf(kind, position.rows, level.size, flip)) {
      puzzle.tried++;
      const { rows, lines: cleared } = afterPlacing(position.rows, placement, width);
      const spun = counts === "spins" && cleared > 0 && isSpin(position.rows, placement, width);
      const lines = position.lines + linesCounted(counts, cleared, spun);
      const needed = cellsNeeded(level, rows, lines);
      const won = needed === 0;
      if (!won && (needed > cellsLeft || rows.length > height || lines < fewestLines)) continue;
      const tucks = position.tucks + Number(placement.tucked);
      const cost = untidiness(rows, width) + needed * COST_PER_CELL_NEEDED + tucks * COST_PER_TUCK;
      found.push({ rows, spare, placed, lines, won, cost, tucks, from: { position, placement } });
    }
  }
  return found;
}

/** Whether a piece can be locked there as a T-spin. */
function isSpin(rows: Packed, placement: Placement, width: number): boolean {
  if (!placement.turnedIn) return false;
  const { x, y } = pieceAt(placement);
  return CORNERS.filter(([right, up]) => isSolid(rows, width, x + right, y + up)).length >= 3;
}

/** The most lines that the pieces still to be placed can add, where only some clears count. */
function mostLinesLeft(
  { level, options: { counts } }: Puzzle,
  placed: number,
  spare?: Kind,
): number {
  if (counts === "any" || !level.pieces) return Infinity;
  const { kind, most } = CLEARERS[counts];
  const later = level.pieces.slice(placed + 1).split(kind).length - 1;
  return (later + Number(spare === kind)) * most;
}

/** The placements that led to a position, in order. */
export function planOf({ from }: Position): Placement[] {
  const plan = [];
  for (; from; from = from.position.from) plan.push(from.placement);
  return plan.reverse();
}
