/** Finds the header row and the index column that data tools write round a grid. */
import { type Message, message } from "../../../core/message.ts";
import type { OpenOptions, Part } from "../../opened.ts";
import { isMark } from "../cells/plain_rows.ts";
import { isNumber, isWords, type Row, type Sheet, valuesIn } from "../cells/sheet.ts";
import { listed } from "../conversion.ts";
import { isCheckBox } from "./board.ts";

export interface Headed {
  body: Sheet;
  parts: Part[];
  leftOut: Message[];
  /** Whether the header names the columns, as a table of records does, and does not count them. */
  hasNames: boolean;
}

/** What tools and people call the index column. */
const CORNER = /^(index|idx|id|rows?|y|no?\.?|#|fila|índice|行|行号|序号|Unnamed: 0|.*[\\/].*)$/i;

export function withoutHeaders(sheet: Sheet, keep: OpenOptions["keep"]): Headed {
  const [top, ...rest] = sheet.rows;
  const whole = { body: sheet, parts: [], leftOut: [], hasNames: false };
  const isInMarks = sheet.rows.every((row) => row.cells.length === row.length) &&
    valuesIn(sheet.rows).every(isMark);
  if (rest.length === 0 || sheet.isDrawn || isInMarks) return whole;
  const left = Math.min(...sheet.rows.map(({ cells }) => cells[0].x));
  const firstColumn = (rows: Row[]): string[] =>
    rows.map(({ cells: [{ x, value }] }) => x === left ? value : "");
  const pastFirst = (rows: Row[]): string[] =>
    rows.flatMap(({ cells }) => cells.filter(({ x }) => x > left).map(({ value }) => value));

  const labels = valuesIn([top]);
  const lacksCorner = top.cells[0].x > left || rest.every((row) => row.length === top.length + 1);
  const across = lacksCorner ? labels : labels.slice(1);
  const isCorner = lacksCorner || CORNER.test(labels[0]) ||
    (isWords(labels[0]) && isCount(across) && !isCount(labels));
  const spansBody = rest.every(({ cells }) => cells.at(-1)!.x <= left + across.length);
  const hasBoth = isCorner && spansBody &&
    [across, firstColumn(rest)].every((line) => isCount(line) || areLabels(line, pastFirst(rest)));

  const hasHeader = hasBoth || areLabels(labels, valuesIn(rest));
  const indexed = hasHeader ? rest : sheet.rows;
  const index = firstColumn(indexed);
  // Names beside a single column are a list of settings.
  const hasIndex = hasBoth ||
    (!hasHeader && top.length > left + 2 && areLabels(index, pastFirst(indexed)));
  const parts: Part[] = [];
  const leftOut: Message[] = [];
  const isDropped = (id: "Header" | "Index", line: string[], isFound: boolean): boolean => {
    // A row of rising numbers may be tiles or a header, so the preview offers the choice.
    if (!isFound && !(line.length > 2 && isCount(line))) return false;
    const kept = keep?.get(id) ?? !isFound;
    parts.push({ id, name: message(`imports.part${id}`), kept });
    if (!kept) leftOut.push(message(`imports.left${id}`, { names: listed(line) }));
    return !kept;
  };
  const dropsHeader = isDropped("Header", labels, hasHeader);
  const dropsIndex = isDropped("Index", index, hasIndex);
  const x0 = dropsIndex ? left + 1 : dropsHeader ? left : 0;
  const y0 = dropsHeader ? top.y + 1 : 0;
  const rows = (dropsHeader ? rest : sheet.rows).map(({ y, length, cells }) => ({
    y: y - y0,
    length: length - x0,
    cells: cells.filter(({ x }) => x >= x0).map((cell) => ({ ...cell, x: cell.x - x0 })),
  })).filter(({ cells }) => cells.length > 0);
  const body = { ...sheet, rows, height: sheet.height - y0 };
  return { body, parts, leftOut, hasNames: dropsHeader && !isCount(across) };
}

/** Whether the values count up or down by one: `0, 1, 2`, or `c1, c2, c3`, or `A, B, C`. */
function isCount(line: string[]): boolean {
  const numbers = line.map((value) => {
    if (/^[A-Za-z]{1,2}$/.test(value)) {
      return [...value].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
    }
    return stemOf(value) === stemOf(line[0]) ? Number(/\d+/.exec(value)?.[0]) : NaN;
  });
  const rising = numbers[0] > numbers[1] ? numbers.toReversed() : numbers;
  return line.length > 1 && rising[0] <= 1 && rising.every((n, at) => n === rising[0] + at);
}

function stemOf(value: string): string {
  return value.replace(/\d+/, "0");
}

/** Whether a first row or column is clearly of another kind than the `others`. */
function areLabels(line: string[], others: string[]): boolean {
  const used = new Set(others);
  if (line.length < 2 || new Set(line).size < line.length || used.size === 0) return false;
  if (line.every(isNumber)) {
    const unused = line.filter((value) => Number(value) > 1 && !used.has(value));
    return isCount(line) && line.length > 2 && unused.length >= (line.length - 2) / 2 + 0.5 &&
      others.length >= line.length * 2 && used.size <= Math.min(others.length / 2, line.length - 1);
  }
  if (line.some((value) => used.has(value) || !/\p{L}|\[/u.test(value))) return false;
  const isPlain = (value: string): boolean => !isWords(value) || isCheckBox(value);
  if (isCount(line)) {
    const letters = [...used].filter((value) => /^[A-Za-z]$/.test(value));
    return line.every(isMark) ? letters.length < 2 : !others.map(stemOf).includes(stemOf(line[0]));
  }
  return !line.some(isCheckBox) && [...used].every(line.some(isWords) ? isPlain : isNumber);
}
