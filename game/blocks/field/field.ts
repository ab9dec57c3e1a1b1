/** The cells at rest, and how a piece moves among them. A field is never changed in place. */
import { randomBelow, seededRandom } from "../../core/random.ts";
import { cellsOf, type Direction, kicksOf, type Piece, SHAPES, turnAfter } from "./pieces.ts";
import type { BlocksLevel } from "../types.ts";

export interface Row {
  /** `.` is empty. */
  cells: string;
  /** Whether it holds a cell that the level began with. */
  starting: boolean;
}

export interface Field {
  width: number;
  /** From the floor up to the highest filled row. The walls go on upwards, and there is no roof. */
  rows: Row[];
}

const GARBAGE_STREAM = 2;

export function hasCells(cells: string): boolean {
  return /[^.]/.test(cells);
}

export function isFull(cells: string): boolean {
  return !cells.includes(".");
}

/** A level's `board` from its highest filled row down, at the field's full width. */
export function drawnRows({ board, size: [width] }: Pick<BlocksLevel, "board" | "size">): string[] {
  const top = board.findIndex(hasCells);
  return top < 0 ? [] : board.slice(top).map((row) => row.padEnd(width, "."));
}

export function startingField(level: BlocksLevel, seed: number): Field {
  const [width] = level.size;
  const random = seededRandom(seed, GARBAGE_STREAM);
  const garbage = Array.from(
    { length: level.garbageRows },
    () => `${"#".repeat(randomBelow(random, width))}.`.padEnd(width, "#"),
  );
  const rows = [...garbage, ...drawnRows(level).reverse()];
  return { width, rows: rows.map((cells) => ({ cells, starting: hasCells(cells) })) };
}

/** The walls and the floor count as filled. */
export function isFilled({ width, rows }: Field, x: number, y: number): boolean {
  return x < 0 || x >= width || y < 0 || (y < rows.length && rows[y].cells[x] !== ".");
}

/** The piece moved, if it fits there. */
export function shifted(field: Field, piece: Piece, right: number, up: number): Piece | undefined {
  const { kind, turn } = piece;
  const x = piece.x + right;
  const y = piece.y + up;
  for (const cell of SHAPES[kind][turn]) if (isFilled(field, x + cell[0], y + cell[1])) return;
  return { kind, turn, x, y };
}

/** The piece turned, with the place in its list of the first kick that fits. */
export function turned(
  field: Field,
  piece: Piece,
  direction: Direction,
): { piece: Piece; kick: number } | undefined {
  const inPlace = { ...piece, turn: turnAfter(piece.turn, direction) };
  for (const [kick, [right, up]] of kicksOf(piece.kind, piece.turn, direction).entries()) {
    const kicked = shifted(field, inPlace, right, up);
    if (kicked) return { piece: kicked, kick };
  }
}

/** Where the piece comes to rest if it falls straight down. */
export function dropped(field: Field, piece: Piece): Piece {
  let rows = 0;
  while (shifted(field, piece, 0, -rows - 1)) rows++;
  return { ...piece, y: piece.y - rows };
}

/** The field with the piece in it, and its full rows still there. */
export function withPiece(field: Field, piece: Piece): Field {
  const rows = [...field.rows];
  for (const [x, y] of cellsOf(piece)) {
    while (rows.length <= y) rows.push({ cells: ".".repeat(field.width), starting: false });
    const { cells, starting } = rows[y];
    rows[y] = { cells: cells.slice(0, x) + piece.kind + cells.slice(x + 1), starting };
  }
  return { ...field, rows };
}

export function withoutFullRows(field: Field): Field {
  const rows = field.rows.filter(({ cells }) => !isFull(cells));
  return { ...field, rows: rows.slice(0, rows.findLastIndex(({ cells }) => hasCells(cells)) + 1) };
}
