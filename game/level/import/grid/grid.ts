/** A grid of values as a Link level: CSV, pasted cells, a JSON array of arrays, or plain rows. */
import { type Message, message, Refusal } from "../../../core/message.ts";
import { MAX_SIDE } from "../../../link/board/marks.ts";
import { pathTo, refusalAt } from "../../schema/data.ts";
import type { OpenOptions } from "../../opened.ts";
import { shown } from "../../text/quoting.ts";
import { boardFrom, boardTooLarge, isMark } from "./board.ts";
import { type Conversion, listed, wordingFrom } from "../conversion.ts";
import { plainRows, type Table, tableFromText, tableOf } from "../cells/sheet.ts";

export function gridFromText(text: string, options: OpenOptions): Conversion {
  const table = tableFromText(text);
  const draft = gridFrom(table, options);
  const values = draft.values!.filter(({ value }) => value !== "");
  const cells = values.reduce((sum, { count }) => sum + count, 0);
  const loneWords = values.filter(({ value, count }) => count === 1 && isWords(value)).length;
  if (cells === 0 || loneWords > cells / 2) throw new Refusal(message("imports.unknownFormat"));
  return draft;
}

export function gridFromJson(rows: unknown[], options: OpenOptions): Conversion {
  if (rows.length === 0) throw new Refusal(message("files.empty"));
  if (rows.every((row) => typeof row === "string")) return gridFrom(plainRows(rows), options);
  const table = tableOf((addRow) =>
    rows.forEach((row, y) => {
      if (!Array.isArray(row)) {
        throw unexpected(row, pathTo("", y), message("imports.allowGridRow"));
      }
      addRow(row.map((cell, x) => {
        if (cell === null || cell === false) return "";
        if (typeof cell !== "object") return String(cell);
        throw unexpected(cell, `[${y}][${x}]`, message("imports.allowGridCell"));
      }));
    })
  );
  return gridFrom(table, options);
}

function unexpected(value: unknown, path: string, allowed: Message): Refusal {
  return refusalAt(path, message("files.expected", { found: shown(value), allowed }));
}

function gridFrom(table: Table, { assign }: OpenOptions): Conversion {
  const { above, body, below } = withoutCaptions(table);
  const { rows, values, leftOut } = boardFrom(cellsOf(body), assign);
  const [heading, ...notes] = [...table.heading ? [table.heading] : [], ...above];
  const title = wordingFrom("title", heading, leftOut);
  notes.push(...below);
  if (notes.length > 0) leftOut.push(message("imports.leftNotes", { notes: listed(notes) }));
  const source = message("imports.sourceGrid");
  return { source, leftOut, values, fields: { game: "link", title, board: rows } };
}

/** Takes off the rows above and below the grid that hold one piece of text, found nowhere else. */
function withoutCaptions(table: Table): { above: string[]; body: Table; below: string[] } {
  const rows = [...table.rows];
  const uses = Map.groupBy(rows.flatMap(({ cells }) => cells), ({ value }) => value);
  const widest = Math.max(...rows.map((row) => row.length));
  const captionAt = (index: number): string | undefined => {
    const [{ value, written }, other] = rows.at(index)!.cells;
    if (rows.length === 1 || other || uses.get(value)!.length > 1 || isMark(value)) return;
    const isShortTitle = index === 0 && widest > 1 && /\p{L}|.{3}/u.test(value);
    return isWords(value) || isShortTitle ? written : undefined;
  };
  const above: string[] = [];
  const below: string[] = [];
  for (let text; rows.length > 0 && (text = captionAt(0)); rows.shift()) above.push(text);
  for (let text; rows.length > 0 && (text = captionAt(-1)); rows.pop()) below.unshift(text);
  const top = above.length > 0 ? rows[0].y : 0;
  const bottom = below.length > 0 ? rows.at(-1)!.y + 1 : table.height;
  const moved = rows.map((row) => ({ ...row, y: row.y - top }));
  return { above, body: { rows: moved, height: bottom - top }, below };
}

function isWords(value: string): boolean {
  return value.length > 1 && /\p{L}/u.test(value);
}

/**
 * Blank rows and columns round a grid belong to it only if it has blanks inside as well. If it
 * spells its empty cells some other way, they are just the spreadsheet's margin.
 */
function cellsOf({ rows, height }: Table): string[][] {
  if (rows.length === 0) return [];
  const left = Math.min(...rows.map(({ cells }) => cells[0].x));
  const right = Math.max(...rows.map(({ cells }) => cells.at(-1)!.x)) + 1;
  const width = Math.max(...rows.map((row) => row.length));
  const hasGaps = rows.some(({ cells, length }) => cells.length < Math.min(length, right) - left);
  const keepsMargin = hasGaps && width <= MAX_SIDE && height <= MAX_SIDE;
  const [x0, x1, y0, y1] = keepsMargin
    ? [0, width, 0, height]
    : [left, right, rows[0].y, rows.at(-1)!.y + 1];
  if (x1 - x0 > MAX_SIDE || y1 - y0 > MAX_SIDE) throw boardTooLarge();
  const grid = Array.from({ length: y1 - y0 }, () => Array<string>(x1 - x0).fill(""));
  for (const { y, cells, length } of rows) {
    // A short row stays short, so that the reader pads it and says so.
    grid[y - y0].length = Math.min(length, x1) - x0;
    for (const { x, value } of cells) grid[y - y0][x - x0] = value;
  }
  return grid;
}
