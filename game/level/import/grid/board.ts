/** From a table of values to a Link board. */
import { message, Refusal } from "../../../core/message.ts";
import { DEALT_MARK, EMPTY_MARK, FACES, MAX_SIDE, WALL_MARK } from "../../../link/board/marks.ts";
import type { Imported, OpenOptions } from "../../opened.ts";

export interface Board extends Required<Pick<Imported, "values" | "leftOut">> {
  rows: string[];
}

const ALPHABET = new Set([EMPTY_MARK, WALL_MARK, DEALT_MARK, ...FACES]);
const EMPTY_VALUES = new Set(["", "0", "-1", EMPTY_MARK]);

export function isMark(value: string): boolean {
  return ALPHABET.has(value);
}

export function boardTooLarge(): Refusal {
  return new Refusal(message("imports.boardTooLarge", { max: MAX_SIDE }));
}

export function boardFrom(cells: string[][], assign: OpenOptions["assign"]): Board {
  const counts = new Map<string, number>();
  for (const value of cells.flat()) counts.set(value, (counts.get(value) ?? 0) + 1);
  const names = [...counts.keys()].sort(inNaturalOrder);
  const filled = names.filter((value) => !EMPTY_VALUES.has(value));
  const guesses = names.every(isMark) ? new Map(names.map((mark) => [mark, mark])) : guess(filled);
  const markOf = (value: string): string =>
    assign?.get(value) ?? (EMPTY_VALUES.has(value) ? EMPTY_MARK : guesses.get(value) ?? DEALT_MARK);
  const count = filled.length;
  return {
    rows: cells.map((row) => row.map(markOf).join("")),
    values: names.map((value) => ({ value, count: counts.get(value)!, cell: markOf(value) })),
    leftOut: count > 1 && guesses.size === 0 ? [message("imports.leftFaces", { count })] : [],
  };
}

/** A face for each of several values, where there are faces enough. A mark stays itself. */
function guess(values: string[]): Map<string, string> {
  const free = [...FACES].filter((face) => !values.includes(face));
  const strangers = values.filter((value) => !isMark(value));
  if (values.length === 2 && strangers.length === 1 && values.includes(WALL_MARK)) {
    return new Map([[WALL_MARK, WALL_MARK], [strangers[0], DEALT_MARK]]);
  }
  if (values.length === 1 || strangers.length > free.length) return new Map();
  return new Map(values.map((value) => [value, isMark(value) ? value : free.shift()!]));
}

/** Numbers by size, then words: the same in every locale. */
function inNaturalOrder(a: string, b: string): number {
  const size = (value: string): number => Number.isNaN(Number(value)) ? Infinity : Number(value);
  return size(a) - size(b) || (a < b ? -1 : 1);
}
