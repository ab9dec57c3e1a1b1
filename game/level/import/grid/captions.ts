/** Tells the title and notes that share a sheet with a grid from the grid's own rows. */
import { isMark } from "../cells/plain_rows.ts";
import { type Cell, isNumber, isWords, type Row, type Sheet, valuesIn } from "../cells/sheet.ts";
import { tally } from "../conversion.ts";

/** Moves the rows that are captions to `above` and `below`, and drops a line that gives the size. */
export function withoutCaptions(sheet: Sheet): Required<Sheet> {
  const rows = [...sheet.rows];
  const [above, below] = [[...sheet.above ?? []], [...sheet.below ?? []]];
  const uses = tally(valuesIn(rows));
  const hasCaption = (row: Row): boolean => rows.length > 1 && isCaption(row, rows, uses);
  while (hasCaption(rows[0])) above.push(rows.shift()!.cells[0].written);
  while (hasCaption(rows.at(-1)!)) below.unshift(rows.pop()!.cells[0].written);
  if (givesSize(rows)) rows.shift();
  const top = rows[0] === sheet.rows[0] ? 0 : rows[0].y;
  const bottom = rows.at(-1) === sheet.rows.at(-1) ? sheet.height : rows.at(-1)!.y + 1;
  const edge = Math.max(
    ...rows.map(({ cells }) => cells.findLast((cell) => !isNote(cell, uses))?.x ?? Infinity),
  );
  // Notes stand to the right of the grid, past a blank column.
  const aside = rows.flatMap(({ cells }) => cells.filter(({ x }) => x > edge));
  const width = aside.length > 0 && aside.every(({ x }) => x > edge + 1) ? edge + 1 : Infinity;
  if (width < Infinity) below.push(...aside.map(({ written }) => written));
  return {
    rows: rows.map(({ y, length, cells }) => (
      { y: y - top, length: Math.min(length, width), cells: cells.filter(({ x }) => x < width) }
    )),
    height: bottom - top,
    above: above.filter((line) => line.trim() !== String(rows.length)),
    below,
    isDrawn: sheet.isDrawn ?? false,
  };
}

function isNote({ value }: Cell, uses: Map<string, number>): boolean {
  return uses.get(value) === 1 && isWords(value);
}

/** A caption is alone in its row, is found nowhere else, and is unlike the grid's values. */
function isCaption(row: Row, rows: Row[], uses: Map<string, number>): boolean {
  const [{ value, x }, other] = row.cells;
  if (other || uses.get(value)! > 1 || isMark(value)) return false;
  const others = rows.filter((one) => one !== row);
  const values = valuesIn(others);
  const isAlike = values.some((one) => patternOf(one) === patternOf(value));
  const isTop = row === rows[0] && others.some(({ length }) => length > 1);
  if (isNumber(value)) return isTop && x === 0 && value.length > 2 && !isAlike;
  if (!isWords(value) && !(isTop && /\p{L}|.{3}/u.test(value))) return false;
  // Among words like it, it is a tile unless the rest pair up without it.
  const pairsUp = [...tally(values).values()].every((count) => count % 2 === 0);
  return !isAlike || value.includes(" ") || (pairsUp && x === 0);
}

/** `999` for `100`, `Aa` for `Cat`, `a9` for `t1`. */
function patternOf(value: string): string {
  return value.replace(/\d/g, "9").replace(/\p{Ll}+/gu, "a").replace(/\p{Lu}+/gu, "A")
    .replace(/\p{Lo}/gu, "o");
}

/** Whether the first row is the grid's height, or its width and height, as programs read them. */
function givesSize([first, ...rest]: Row[]): boolean {
  const width = rest[0]?.length;
  if (rest.length < 2 || first.length >= width || rest.some((row) => row.length !== width)) {
    return false;
  }
  const sizes = [`${rest.length}`, `${rest.length} ${width}`, `${width} ${rest.length}`];
  return sizes.includes(valuesIn([first]).join(" "));
}
