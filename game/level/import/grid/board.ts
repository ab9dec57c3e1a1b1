/** From a table of values to a Link board. */
import { message } from "../../../core/message.ts";
import { DEALT_MARK, EMPTY_MARK, FACES, WALL_MARK } from "../../../link/board/marks.ts";
import type { Imported, OpenOptions } from "../../opened.ts";
import { isMark } from "../cells/plain_rows.ts";
import { tally } from "../conversion.ts";

export interface Board extends Required<Pick<Imported, "values" | "leftOut">> {
  rows: string[];
  /** The words or emoji that the letters from `A` on stand for. None for a grid of numbers. */
  faces: string[];
}

/** Worth showing on a tile, unlike `7`, `x` or `t3`. */
const WORD_OR_EMOJI = /\p{L}\p{M}*\p{L}|\p{Lo}|\p{Extended_Pictographic}|\p{RI}|\u20e3/u;

/** Always an empty cell. The words are how programs write a missing value. */
const EMPTY = /^(|0|-1|\.|NaN|nan|NA|None|null|NULL)$/;
/** An empty cell in a table that has no other way to write one. */
const GAP = /^([-_·・–—□◻▫⬜⚪░]\ufe0f?|([-_.0])\2+)$/u;
/** A check box, as spreadsheets in many languages write it. */
const TICKED =
  /^(true|verdadero|verdadeiro|wahr|vrai|vero|waar|sant|sann|sand|tosi|prawda|pravda|igaz|doğru|adevărat|истина|істина|αληθ[εέ]ς|真|是|참|yes|y|t|s[ií]|sim|ja|oui|да|はい|on|\[x\]|[☑☒✓✔✅]\ufe0f?)$/iu;
const UNTICKED =
  /^(false|falso|falsch|faux|onwaar|falskt?|usann|epätosi|fałsz|nepravda|hamis|yanl[ıi]ş|fals|ложь|хибність|ψευδ[εέ]ς|假|偽|否|거짓|no|n|f|não|nein|nee|non|нет|いいえ|off|\[ ?\]|[☐✗✘❌]\ufe0f?)$/iu;

export function isCheckBox(value: string): boolean {
  return TICKED.test(value) || UNTICKED.test(value);
}

export function boardFrom(cells: string[][], assign: OpenOptions["assign"]): Board {
  const counts = tally(cells.flat());
  const names = [...counts.keys()].sort(inNaturalOrder);
  const isWrittenInMarks = names.every(isMark);
  const filled = isWrittenInMarks ? [] : filledAmong(names);
  const guesses = isWrittenInMarks ? new Map(names.map((mark) => [mark, mark])) : guess(filled);
  const fixed = filled.filter((value) => FACES.includes(guesses.get(value)!));
  const faces = fixed.some((value) => WORD_OR_EMOJI.test(value)) ? fixed : [];
  faces.forEach((value, index) => guesses.set(value, FACES[index]));
  const marks = new Map(names.map((value) => [value, EMPTY_MARK]));
  for (const [value, mark] of [...guesses, ...assign ?? []]) marks.set(value, mark);
  const count = filled.length;
  return {
    faces,
    rows: cells.map((row) => row.map((value) => marks.get(value)).join("")),
    values: names.map((value) => ({ value, count: counts.get(value)!, cell: marks.get(value)! })),
    leftOut: outnumberFaces(filled) ? [message("imports.leftFaces", { count })] : [],
  };
}

/** The values that stand for something other than an empty cell. */
function filledAmong(names: string[]): string[] {
  const filled = names.filter((value) => !EMPTY.test(value));
  const tiles = filled.filter((value) => value !== WALL_MARK);
  const areBoxes = tiles.every(isCheckBox) && !tiles.every(isMark);
  if (areBoxes) return filled.filter((value) => !UNTICKED.test(value));
  const hasEmpty = filled.length < names.length;
  return hasEmpty || filled.length === 1 ? filled : filled.filter((value) => !GAP.test(value));
}

/** One kind of tile is dealt at random. Several get a face each, and a mark stays itself. */
function guess(values: string[]): Map<string, string> {
  const tiles = values.filter((value) => value !== WALL_MARK);
  // A sheet's autocorrect capitalises some crosses and not others.
  const isOneKind = tiles.length === 1 || tiles.every((value) => /^x$/i.test(value)) ||
    tiles.every((value) => TICKED.test(value) && !isMark(value));
  // With nothing else on the sheet, `#` draws the shape.
  const isWall = (value: string): boolean => value === WALL_MARK && tiles.length > 0;
  if (isOneKind || outnumberFaces(values)) {
    return new Map(values.map((value) => [value, isWall(value) ? WALL_MARK : DEALT_MARK]));
  }
  const free = [...FACES].filter((face) => !values.includes(face));
  return new Map(values.map((value) => [value, isMark(value) ? value : free.shift()!]));
}

function outnumberFaces(values: string[]): boolean {
  return values.filter((value) => value !== WALL_MARK && value !== DEALT_MARK).length >
    FACES.length;
}

/** Numbers by size, then words: the same in every locale. */
function inNaturalOrder(a: string, b: string): number {
  const size = (value: string): number => Number.isNaN(Number(value)) ? Infinity : Number(value);
  return size(a) - size(b) || (a < b ? -1 : 1);
}
