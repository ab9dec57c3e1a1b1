/** From text to cells: tells how the cells are set apart, and splits them. */
// @ts-types="@types/papaparse"
import Papa from "papaparse";
import { message, Refusal } from "../../../core/message.ts";
import { plainRows } from "./plain_rows.ts";
import { MAX_ROWS, type Sheet, sheetOf, sheetOfRows, TooManyCells } from "./sheet.ts";

/** More than a spreadsheet's 16,384 columns of blanks. */
const MAX_LINE = 20_000;
export const BAR = /[|¦｜│┃║]/;
/** A line of a table's frame, as in `|---|:-:|`, `+===+` or `├───┼───┤`. */
export const RULE = /^(?=.*([-=]{2}|[-=][:+]|[:+|]-[|+]|[─━═]))[-=+:|\s\u2500-\u257f]+$/;

export function sheetFromText(text: string): Sheet {
  const [hint, declared] = /^\s*"?sep=(.)"?\n/.exec(text) ?? [""];
  const body = text.slice(hint.length);
  const lines = filledLines(body);
  if (!declared && hasBars(lines)) return barredRows(lines);
  const delimiter = declared ?? delimiterOf(lines);
  return delimiter ? delimitedRows(body, delimiter, hint ? 1 : 0) : plainRows(lines);
}

/** The first lines that hold anything: enough for a board with a rule under each row, and one more. */
function filledLines(text: string): string[] {
  const lines: string[] = [];
  for (const [line] of text.matchAll(/[^\n]+/g)) {
    if (line.length > MAX_LINE) throw new TooManyCells();
    if (lines.length <= MAX_ROWS * 2 && line.trim() !== "") lines.push(line);
  }
  return lines;
}

/** How many lines have a delimiter, leaving out quoted text, R's `[,1]` and a title. */
function votesFor(delimiter: string | RegExp, lines: string[]): number {
  const hasTitle = lines.length > 1 && /\p{L}{2}/u.test(lines[0]);
  return lines.slice(hasTitle ? 1 : 0)
    .filter((line) => line.replace(/"[^"]*"|\[(,\d+|\d+,)\]/g, "").split(delimiter, 2).length > 1)
    .length;
}

function hasBars(lines: string[]): boolean {
  return votesFor(BAR, lines) > votesFor(/[\t;,，]/, lines.filter((line) => !isFramed(line)));
}

function isFramed(line: string): boolean {
  return BAR.test(line.trim()[0]);
}

/** The delimiter that most lines have. A comma in a title or in `1,0` does not outvote the rest. */
function delimiterOf(lines: string[]): string | undefined {
  const [best] = ["\t", ";", ",", "，", "、"]
    .sort((a, b) => votesFor(b, lines) - votesFor(a, lines));
  if (votesFor(best, lines) > 0) return best;
  // A single column, if its cells are quoted.
  return lines.every((line) => /^".*"$/.test(line)) ? "," : undefined;
}

function delimitedRows(text: string, delimiter: string, linesBefore: number): Sheet {
  return sheetOf((addRow) =>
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

/** Cells between bars: a Markdown table, a drawn one, or plain `1|2|3`. */
function barredRows(allLines: string[]): Sheet {
  if (allLines.length > MAX_ROWS * 2) throw new TooManyCells();
  const ruleAt = allLines.findIndex((line) => RULE.test(line));
  // Markdown needs a row above its rule, which those who want no header leave blank.
  const isBlankHeader = (line: string, index: number): boolean =>
    index === ruleAt - 1 && /^[|\s]+$/.test(line);
  const lines = allLines.filter((line, index) => !RULE.test(line) && !isBlankHeader(line, index));
  const barred = lines.filter((line) => BAR.test(line)).map((line) => line.trim());
  const start = Number(barred.every(isFramed));
  const hasEnd = barred.every((line) => BAR.test(line.at(-1)!));
  const rows = lines.map((line) =>
    BAR.test(line) ? line.trim().split(BAR).slice(start, hasEnd ? -1 : undefined) : [line]
  );
  const isFramedPicture = rows.length > 0 && rows.every((row) => row.length === 1);
  return isFramedPicture ? plainRows(rows.flat()) : sheetOfRows(rows);
}
