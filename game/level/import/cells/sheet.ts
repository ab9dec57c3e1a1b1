/** Cells as a file holds them, before anything is made of them. Only filled ones take memory. */
import { message, Refusal } from "../../../core/message.ts";
import { MAX_SIDE } from "../../../link/board/marks.ts";
import { shortened } from "../../text/quoting.ts";

export interface Cell {
  x: number;
  /** In its one spelling, and never empty. */
  value: string;
  written: string;
}

export interface Row {
  y: number;
  /** Blank cells included. */
  length: number;
  cells: Cell[];
}

export interface Sheet {
  /** The rows that hold anything. */
  rows: Row[];
  /** Blank rows included. */
  height: number;
  /** Lines of text that are in no cell. */
  above?: string[];
  below?: string[];
  /** Whether each character of the text is a cell. */
  isDrawn?: boolean;
}

/** A board, and room for a title, a header and notes. */
export const MAX_ROWS = MAX_SIDE + 16;
/** A board and an index column. */
const MAX_COLUMNS = MAX_SIDE + 1;

/** In every language an error is `#`, capitals, and `!` or `?`; or else one of a few others. */
const SHEET_ERRORS = [
  /^#[¡¿]?\p{Lu}[\p{Lu}\d/_.' ]+[!?]$/u,
  /^#(\p{Lu}\/\p{Lu}|\p{Lu}+(_\p{Lu}+)+|NV|YOK|HIÁNYZIK|NEDOSTUPNÝ)$/u,
  /^#(?!\p{ASCII})\p{Lo}+[!?]$/u,
  /^(Err|Error|Erreur|Errore|Erro|Fehler|Fout|Ошибка|错误|エラー) ?: ?5\d\d$/,
];
const NUMBER = /^[+-]?(\d{1,15}(\.\d*)?|\.\d+)(e[+-]\d{1,3})?$/i;

export class TooManyCells extends Refusal {
  constructor() {
    super(message("imports.boardTooLarge", { max: MAX_SIDE }));
  }
}

/** Builds a sheet from the rows that `fill` adds. A row may have holes, and say where it goes. */
export function sheetOf(fill: (addRow: (written: string[], y?: number) => void) => void): Sheet {
  const sheet: Sheet = { rows: [], height: 0 };
  fill((row, y = sheet.height) => {
    const cells: Cell[] = [];
    row.forEach((written, x) => {
      const value = written && valueOf(written);
      if (value && cells.push({ x, value, written }) > MAX_COLUMNS) throw new TooManyCells();
    });
    if (cells.length > 0) sheet.rows.push({ y, length: row.length, cells });
    if (sheet.rows.length > MAX_ROWS) throw new TooManyCells();
    sheet.height = y + 1;
  });
  return sheet;
}

export function sheetOfRows(rows: string[][]): Sheet {
  return sheetOf((addRow) => rows.forEach((row) => addRow(row)));
}

export function valuesIn(rows: Row[]): string[] {
  return rows.flatMap(({ cells }) => cells.map(({ value }) => value));
}

export function isNumber(value: string): boolean {
  return NUMBER.test(value);
}

/** More than one character, with a letter among them. */
export function isWords(value: string): boolean {
  return value.length > 1 && /\p{L}/u.test(value) && !isNumber(value);
}

export function sheetError(found: string): Refusal {
  return new Refusal(message("imports.sheetError", { found: shortened(found) }));
}

export function isSheetError(text: string): boolean {
  return text.length < 40 && SHEET_ERRORS.some((error) => error.test(text));
}

/** One spelling of a cell: no spaces or invisible marks round it, and 1 for `1.0` or `1E+00`. */
function valueOf(written: string): string {
  const text = written.normalize("NFKC").replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, "").trim();
  if (isSheetError(text)) throw sheetError(text);
  const number = text.replace("−", "-").replace(",", ".");
  return isNumber(number) ? String(Number(number)) : text;
}
