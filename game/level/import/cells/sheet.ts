/** Splits text into cells. Only filled cells are kept, so a sheet's blank acres cost no memory. */
// @ts-types="@types/papaparse"
import Papa from "papaparse";
import { message, Refusal } from "../../../core/message.ts";
import { DEALT_MARK, MAX_SIDE } from "../../../link/board/marks.ts";
import { boardTooLarge, isMark } from "../grid/board.ts";

export interface Table {
  /** The rows that hold anything. `length` counts a row's blank cells too. */
  rows: { y: number; length: number; cells: { x: number; value: string; written: string }[] }[];
  /** Blank rows included. */
  height: number;
  /** A title above plain rows. */
  heading?: string;
}

/** A board, and room for a title and notes. */
const MAX_ROWS = MAX_SIDE + 16;
/** More than a spreadsheet's 16,384 columns of blanks. */
const MAX_LINE = 20_000;
/** An emoji can take a dozen UTF-16 units. */
const MAX_PLAIN_LINE = MAX_SIDE * 16;
/** The line under a Markdown table's first row. */
const MARKDOWN_RULE = /^\s*\|( *:?-+:? *\|)+\s*$/;
const SHEET_ERROR = /^#(N\/A|NAME\?|(DIV\/0|NULL|NUM|REF|SPILL|VALUE)!)$/;

export function tableFromText(text: string): Table {
  const [hint, declared] = /^\s*"?sep=(.)"?\n/.exec(text) ?? [""];
  const body = text.slice(hint.length);
  const lines = filledLines(body);
  if (!declared && lines.some((line) => MARKDOWN_RULE.test(line))) return markdownRows(body);
  const delimiter = declared ?? delimiterOf(lines);
  if (delimiter) return delimitedRows(body, delimiter, hint ? 1 : 0);
  const table = plainRows(lines);
  if (!looksDrawn(table)) throw new Refusal(message("imports.unknownFormat"));
  return table;
}

/** Builds a table from the rows that `fill` adds. */
export function tableOf(fill: (addRow: (written: string[]) => void) => void): Table {
  const table: Table = { rows: [], height: 0 };
  fill((row) => {
    const cells: Table["rows"][number]["cells"] = [];
    row.forEach((written, x) => {
      const value = written && valueOf(written);
      if (value && cells.push({ x, value, written }) > MAX_SIDE) throw boardTooLarge();
    });
    if (cells.length > 0) table.rows.push({ y: table.height, length: row.length, cells });
    if (table.rows.length > MAX_ROWS) throw boardTooLarge();
    table.height++;
  });
  return table;
}

/** Rows of one character a cell, or of short values with spaces between. */
export function plainRows(lines: string[]): Table {
  if (lines.length > MAX_ROWS || lines.some((line) => line.length > MAX_PLAIN_LINE)) {
    throw boardTooLarge();
  }
  const heading = isHeading(lines[0], lines.slice(1)) ? lines[0] : undefined;
  const rows = lines.slice(heading ? 1 : 0);
  const words = rows.map((row) => row.trim().split(/\s+/));
  const isNumber = (word: string): boolean => /^-?\d+$/.test(word);
  // One character among spaces is a picture, unless it is a number.
  const isSpaced = (new Set(words.flat()).size > 1 || words.flat().every(isNumber)) &&
    words.every((row) => row.length > 1 && row.length === words[0].length) &&
    words.flat().every((word) => isNumber(word) || charactersOf(word).length === 1);
  const cells = isSpaced ? words : rows.map(charactersOf);
  return { ...tableOf((addRow) => cells.forEach(addRow)), heading };
}

/** One spelling of a cell: no spaces or invisible marks round it, and 1 for `1.0` or `1E+00`. */
function valueOf(written: string): string {
  const text = written.normalize("NFKC").replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, "").trim();
  if (SHEET_ERROR.test(text)) throw new Refusal(message("imports.sheetError", { found: text }));
  const number = text.replace("−", "-").replace(",", ".");
  return /^[+-]?\d{1,15}(\.\d+)?(e[+-]\d\d)?$/i.test(number) ? String(Number(number)) : text;
}

/** The first lines that hold anything: as many as a board can have, and one more. */
function filledLines(text: string): string[] {
  const lines: string[] = [];
  for (const [line] of text.matchAll(/[^\n]+/g)) {
    if (line.length > MAX_LINE) throw boardTooLarge();
    if (lines.length <= MAX_ROWS && line.trim() !== "") lines.push(line);
  }
  return lines;
}

/** The delimiter that most lines have. A comma in a title or in `1,0` does not outvote the rest. */
function delimiterOf(lines: string[]): string | undefined {
  const hasTitle = lines.length > 1 && /\p{L}{2}/u.test(lines[0]);
  const unquoted = lines.slice(hasTitle ? 1 : 0).map((line) => line.replace(/"[^"]*"/g, ""));
  const share = (delimiter: string): number =>
    unquoted.filter((line) => line.includes(delimiter)).length;
  const [best] = ["\t", ";", ",", "，"].sort((a, b) => share(b) - share(a));
  if (share(best) > 0) return best;
  // A single column, if its cells are quoted.
  return lines.every((line) => /^".*"$/.test(line)) ? "," : undefined;
}

function delimitedRows(text: string, delimiter: string, linesBefore: number): Table {
  return tableOf((addRow) =>
    Papa.parse<string[]>(text, {
      delimiter,
      newline: "\n",
      // The fast mode would split the whole text before the first row could be refused.
      fastMode: false,
      step({ data, errors: [error] }): void {
        if (error) {
          const line = String(linesBefore + text.slice(0, error.index).split("\n").length);
          throw new Refusal(
            message("files.onLine", { line, reason: message("imports.openQuote") }),
          );
        }
        if (data.length > 1 || data[0].trim() !== "") addRow(data);
      },
    })
  );
}

function markdownRows(text: string): Table {
  return tableOf((addRow) => {
    for (const [line] of text.matchAll(/[^\n]+/g)) {
      if (line.trim() === "" || MARKDOWN_RULE.test(line)) continue;
      addRow(line.trim().replace(/^\||\|$/g, "").split("|"));
    }
  });
}

function charactersOf(line: string): string[] {
  return Array.from(new Intl.Segmenter().segment(line), ({ segment }) => segment);
}

/** A first line is a title if it reads like one and most of its characters are in no row. */
function isHeading(line: string, rows: string[]): boolean {
  const used = new Set(rows.join(""));
  const characters = [...line.replace(/\s/g, "")];
  const strangers = characters.filter((character) => !used.has(character));
  if (rows.length === 0 || strangers.length <= characters.length / 2) return false;
  const isOverMarks = [...rows.join("").normalize("NFKC")].every(isMark);
  if (isOverMarks && /(?!\p{ASCII})\p{L}/u.test(line.normalize("NFKC"))) return true;
  if (!/\p{L}/u.test(line) || new Set(characters).size === 1) return false;
  if (characters.every(isMark) && !/[A-Za-z][a-z]{2}/.test(line)) return false;
  return line.trim().length !== rows[0].trim().length || /^[A-Z][a-z]{3}/.test(line);
}

/** Whether plain rows are a picture of a board, and not prose or some other format. */
function looksDrawn({ rows }: Table): boolean {
  const values = rows.flatMap(({ cells }) => cells.map(({ value }) => value));
  const uses = [...Map.groupBy(values, (value) => value).values()];
  const isSolid = rows.every((row) => row.cells.length === row.length);
  if (isSolid && rows.length > 1 && rows.every((row) => row.length === rows[0].length)) return true;
  if (uses.every(({ length }) => length % 2 === 0)) return true;
  if (uses.length <= 4 && values.length >= uses.length * 3) return true;
  if (!values.every(isMark)) return false;
  const dealt = values.filter((value) => value === DEALT_MARK).length;
  return isSolid ? rows.length > 1 || values.length === 1 || dealt > 0 : dealt > 1;
}
