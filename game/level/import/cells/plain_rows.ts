/** Rows without delimiters: short values with spaces between, or one character a cell. */
import { DEALT_MARK, EMPTY_MARK, FACES, MAX_SIDE, WALL_MARK } from "../../../link/board/marks.ts";
import { tally } from "../conversion.ts";
import { isNumber, isWords, MAX_ROWS, type Sheet, sheetOfRows, TooManyCells } from "./sheet.ts";

/** NumPy saves a number in 25 characters. */
const MAX_LINE = MAX_SIDE * 32;
const MARKS = new Set([EMPTY_MARK, WALL_MARK, DEALT_MARK, ...FACES]);

/** Whether a value is one of the characters that a Link board is written in. */
export function isMark(value: string): boolean {
  return MARKS.has(value);
}

export function plainRows(lines: string[]): Sheet {
  if (lines.length > MAX_ROWS || lines.some((line) => line.length > MAX_LINE)) {
    throw new TooManyCells();
  }
  const spaced = spacedRows(lines);
  if (spaced) return spaced;
  const above = isHeading(lines[0], lines.slice(1)) ? [lines[0]] : [];
  const rows = lines.slice(above.length);
  const below: string[] = [];
  while (rows.length > 1 && isSentence(rows[0], rows.slice(1))) above.push(rows.shift()!);
  while (rows.length > 1 && isSentence(rows.at(-1)!, rows.slice(0, -1))) below.unshift(rows.pop()!);
  const sheet = spacedRows(rows) ?? { ...sheetOfRows(rows.map(charactersOf)), isDrawn: true };
  return { ...sheet, above, below };
}

/** Nothing if the spaces are the gaps of a picture, or the words are prose. */
function spacedRows(lines: string[]): Sheet | undefined {
  const all = lines.map((line) => line.trim().split(/\s+/));
  const isNumeric = (row: string[]): boolean => row.length > 1 && row.every(isNumber);
  const [first, last] = [all.findIndex(isNumeric), all.findLastIndex(isNumeric)];
  const numeric = first < 0 ? [] : all.slice(first, last + 1);
  const isUnderComment = first > 0 && /^# .*\p{L}/u.test(lines[0]);
  if (!isUnderComment && isSpacedTable(all)) return sheetOfRows(all);
  if (numeric.length === 0 || !numeric.every(isNumeric)) return undefined;
  // Rows of numbers may be ragged, under a count of them, or between comments.
  const [above, below] = [lines.slice(0, first), lines.slice(last + 1)];
  const isNote = (line: string): boolean => /^\s*#|\p{L}|^\s*\d{1,2}\s*$/u.test(line);
  const isEven = numeric.every((row) => row.length === numeric[0].length);
  const isPicture = !isEven && new Set(numeric.flat().join("")).size === 1;
  if (isPicture || ![...above, ...below].every(isNote)) return undefined;
  const notes = above.map((line) => line.replace(/^\s*#\s*/, ""));
  return { ...sheetOfRows(numeric), above: notes, below };
}

/** Rows of equally many values. A header may lack the cell above the index column. */
function isSpacedTable([top, ...rest]: string[][]): boolean {
  const width = (rest[0] ?? top).length;
  const lacksCorner = rest.length > 1 && top.length === width - 1 && top.length > 1;
  if (width < 2 || rest.some((row) => row.length !== width)) return false;
  if (top.length !== width && !(lacksCorner && top.every((label) => /\d|^[A-Z]$/.test(label)))) {
    return false;
  }
  const words = [...top, ...rest.flat()];
  // One character among spaces is a picture, unless it is a number.
  if (new Set(words).size === 1) return isNumber(words[0]);
  const isValue = (word: string): boolean =>
    isNumber(word) || charactersOf(word).length === 1 ||
    (rest.length > 0 && /\d|\p{Ll}{2}|^(TRUE|FALSE)$/u.test(word) && !/^(.)\1+$/u.test(word));
  // Past the labels, words are tiles only if they come in pairs, without a sentence's stops.
  const uses = tally(words);
  const isProse = rest.some((row) =>
    row.slice(1).some((word) => isWords(word) && (uses.get(word) === 1 || /\p{P}$/u.test(word)))
  );
  const isCode = uses.has("=") && words.some(isWords);
  return !isProse && !isCode && words.every(isValue);
}

function charactersOf(line: string): string[] {
  return Array.from(new Intl.Segmenter().segment(line), ({ segment }) => segment);
}

/** Whether most of a line's characters are in none of the rows. */
function isUnlike(line: string, rows: string[]): boolean {
  const used = new Set(rows.join(""));
  const characters = [...line.replace(/\s/g, "")];
  return characters.filter((character) => !used.has(character)).length > characters.length / 2;
}

/** A first line is a title if it reads like one and is unlike the rows. */
function isHeading(line: string, rows: string[]): boolean {
  if (rows.length === 0 || !isUnlike(line, rows)) return false;
  const characters = [...line.replace(/\s/g, "")];
  const isOverMarks = [...rows.join("").normalize("NFKC")].every(isMark);
  if (isOverMarks && /(?!\p{ASCII})\p{L}/u.test(line.normalize("NFKC"))) return true;
  if (!/\p{L}/u.test(line) || new Set(characters).size === 1) return false;
  if (characters.every(isMark) && !/[A-Za-z][a-z]{2}/.test(line)) return false;
  return line.trim().length !== rows[0].trim().length || /^[A-Z][a-z]{3}/.test(line);
}

function isSentence(line: string, others: string[]): boolean {
  const isWordy = (text: string): boolean => /\p{L}\p{Ll}:? \p{L}\p{Ll}/u.test(text);
  return isWordy(line) && isUnlike(line, others.filter((other) => !isWordy(other)));
}
