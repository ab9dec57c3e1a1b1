/** A level's faces or pairs as the rows of a table, and the changes that edits of it make. */
import { DEALT_MARK, FACES, MAX_PAIRS } from "../../../game/link/board/marks.ts";
import { newerFields } from "../../../game/link/faces.ts";
import type { Face, FacePair, LinkLevel } from "../../../game/link/types.ts";

/** The field that holds the rows. */
export type ListField = "faces" | "pairs";
/** One face, or the two sides of a pair. */
export type Row = Face[];
export interface Spot {
  row: number;
  side: number;
}
export type Changes = Partial<LinkLevel>;

/** Stands for a side that is yet to be filled, since a face's text cannot be empty. */
export const BLANK = " ";

export const SIDES = { faces: 1, pairs: 2 } as const;
export const MAX_ROWS = { faces: FACES.length, pairs: MAX_PAIRS } as const;

/** Nothing for a level with built-in tiles. */
export function listFieldOf(level: LinkLevel): ListField | undefined {
  const { faces, pairs } = newerFields(level);
  return pairs.length > 0 ? "pairs" : faces.length > 0 ? "faces" : undefined;
}

export function rowsOf(level: LinkLevel): Row[] {
  const { faces, pairs } = newerFields(level);
  return pairs.length > 0 ? pairs : faces.map((face) => [face]);
}

export function letterOf({ row, side }: Spot): string {
  return FACES[row + side * MAX_PAIRS];
}

export function withText(face: Face, text: string): Face {
  return typeof face === "string" ? text : { ...face, text };
}

/** The same rows with one face set. The row after the last is a new one. */
export function withFace(rows: Row[], field: ListField, { row, side }: Spot, face: Face): Row[] {
  const before = rows[row] ?? Array<Face>(SIDES[field]).fill(BLANK);
  return rows.toSpliced(row, 1, before.with(side, face));
}

/** While all the faces are dealt, one that is added is dealt too. */
export function listChanges(level: LinkLevel, field: ListField, rows: Row[]): Changes {
  if (rows.length === 0) return { [field]: undefined };
  if (field === "pairs") return { pairs: rows as FacePair[] };
  const dealsAll = level.kinds >= newerFields(level).faces.length;
  const kinds = dealsAll ? rows.length : Math.min(level.kinds, rows.length);
  return { faces: rows.map(([face]) => face), kinds };
}

/** `order` lists the rows that stay, by their present places. The others' tiles become dealt ones. */
function reordered(level: LinkLevel, field: ListField, order: number[]): Changes {
  const rows = rowsOf(level);
  const board = relettered(level, field, ({ row, side }) => {
    const place = order.indexOf(row);
    return place < 0 ? DEALT_MARK : letterOf({ row: place, side });
  });
  return { ...listChanges(level, field, order.map((row) => rows[row])), board };
}

export function withRowMoved(
  level: LinkLevel,
  field: ListField,
  from: number,
  to: number,
): Changes {
  const others = [...rowsOf(level).keys()].toSpliced(from, 1);
  return reordered(level, field, others.toSpliced(to, 0, from));
}

export function withoutRow(level: LinkLevel, field: ListField, row: number): Changes {
  return reordered(level, field, [...rowsOf(level).keys()].toSpliced(row, 1));
}

/** Of one pair, or of all. */
export function withSidesSwapped(level: LinkLevel, only?: number): Changes {
  const swaps = (row: number): boolean => only === undefined || row === only;
  const rows = rowsOf(level).map((sides, row) => swaps(row) ? sides.toReversed() : sides);
  const board = relettered(
    level,
    "pairs",
    ({ row, side }) => letterOf({ row, side: swaps(row) ? 1 - side : side }),
  );
  return { ...listChanges(level, "pairs", rows), board };
}

/** The board with another mark for each letter that has a face. */
function relettered(level: LinkLevel, field: ListField, markFor: (spot: Spot) => string): string[] {
  const marks = new Map(
    rowsOf(level).flatMap((_, row) =>
      Array.from(
        { length: SIDES[field] },
        (_, side) => [letterOf({ row, side }), markFor({ row, side })],
      )
    ),
  );
  return level.board.map((row) => row.replace(/./g, (mark) => marks.get(mark) ?? mark));
}
