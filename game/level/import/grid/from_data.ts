/** Grids in parsed data: an array of rows, another game's level with one, or a list of those. */
import { LIMITS } from "../../../core/limits.ts";
import { message, Refusal } from "../../../core/message.ts";
import type { OpenOptions } from "../../opened.ts";
import { type Fields, fold, isFields, pathTo, refusalAt, unexpected } from "../../schema/data.ts";
import { shortened } from "../../text/quoting.ts";
import { plainRows } from "../cells/plain_rows.ts";
import { isWords, MAX_ROWS, sheetOf, TooManyCells, valuesIn } from "../cells/sheet.ts";
import { sheetFromText } from "../cells/text.ts";
import {
  type Conversion,
  type Converted,
  gathered,
  leftOutList,
  listed,
  NotAGrid,
  wordingFrom,
} from "../conversion.ts";
import { gridFrom, gridFromSheet } from "./grid.ts";

/** A grid, the path to it, and the object that holds it. */
interface Found {
  rows: unknown[];
  path: string;
  owner?: Fields;
}

const GRID_KEY = /map|grid|board|tiles|layout|cells|data|matrix|level|field|rows|stage|puzzle/i;
const WIDTH_KEY = /^(w|width|cols?|columns)$/;
const HEIGHT_KEY = /^(h|height|rows)$/;
const TITLE_KEY = /^(title|name)$/;
const AUTHOR_KEY = /^(author|by)$/;

/** Nothing for an object that holds no grid. A list that holds none is refused. */
export function gridsFromData(data: unknown, options: OpenOptions): Converted | undefined {
  const unused: string[] = [];
  const found = gridsIn(data, "", unused);
  if (found.length === 0 && !Array.isArray(data)) return undefined;
  if (found.length > LIMITS.packLevels) {
    throw new Refusal(message("files.packLimit", { max: LIMITS.packLevels }));
  }
  // Reading a list that is no grid as one names the entry at fault.
  if (found.length === 0) found.push({ rows: data as unknown[], path: "" });
  const levels = found.map((grid) => levelOf(grid, found.length > 1 ? {} : options));
  return gathered(levels, leftOutList("Keys", [...new Set(unused)]));
}

/** Adds to `unused` the keys that are passed over on the way to a grid. */
function gridsIn(data: unknown, path: string, unused: string[], owner?: Fields): Found[] {
  if (isFields(data)) return gridsInFields(data, path, unused);
  if (!Array.isArray(data)) return [];
  if (isGrid(data) || (path === "" && data.every((row) => typeof row === "string"))) {
    return [{ rows: data, path, owner }];
  }
  const found = data.map((item, index) => gridsIn(item, pathTo(path, index), unused));
  if (found.every(({ length }) => length === 0)) return [];
  const stray = found.findIndex(({ length }) => length === 0);
  if (stray < 0) return found.flat();
  throw unexpected(data[stray], message("imports.allowGrid"), pathTo(path, stray));
}

function gridsInFields(fields: Fields, path: string, unused: string[]): Found[] {
  const width = Number(fieldLike(WIDTH_KEY, fields));
  const holders = Object.entries(fields).flatMap(([key, value]) => {
    const rows = (GRID_KEY.test(key) && rowsOfFlat(value, width)) || value;
    const passed: string[] = [];
    const found = gridsIn(rows, pathTo(path, shortened(key)), passed, fields);
    // Lists of points, such as `spawns`, are arrays of arrays too, and lists of tags are strings.
    const isSure = GRID_KEY.test(key) || isFields(value) || /\d$/.test(key) ||
      found.every(({ rows: [row], owner }) =>
        owner !== fields || (Array.isArray(row) && row.length > 2)
      );
    return found.length > 0 && isSure ? [{ key, found, passed }] : [];
  });
  const named = holders.filter(({ key }) => GRID_KEY.test(key));
  const chosen = named.length > 0 ? named : holders;
  if (chosen.length === 0) return [];
  const keys = new Set(chosen.map(({ key }) => key));
  // `level1` and `level2` are two levels. `map` and `tiles` may be two layers of one.
  const stems = new Set([...keys].map((key) => key.replace(/\d+/g, "")));
  if (stems.size > 1 && !chosen.every(({ key }) => isFields(fields[key]))) {
    throw refusalAt(path, message("imports.severalGrids", { names: listed([...keys]) }));
  }
  const holdsGrid = chosen.some(({ found }) => found[0].owner === fields);
  const isUsed = (key: string): boolean =>
    keys.has(key) ||
    (holdsGrid && typeof fields[key] === "number" &&
      [WIDTH_KEY, HEIGHT_KEY].some((known) => known.test(fold(key)))) ||
    (holdsGrid && typeof fields[key] === "string" &&
      [TITLE_KEY, AUTHOR_KEY].some((known) => known.test(fold(key))));
  const passed = chosen.flatMap((holder) => holder.passed);
  for (const key of [...Object.keys(fields).filter((key) => !isUsed(key)), ...passed]) {
    unused.push(key);
  }
  return chosen.flatMap(({ found }) => found);
}

/** Rows of cells, or several strings of one length. */
function isGrid(rows: unknown[]): boolean {
  if (!rows.every(Array.isArray)) return isDrawn(rows);
  const isCell = (cell: unknown): boolean => typeof cell !== "object" || cell === null;
  // `["#..#", "#..#"]` is a board of its own, where `["cat", "dog"]` is a row.
  const isBoard = (row: unknown[]): boolean =>
    isDrawn(row) && /^[.#?]|[.#?]{2}|^[01]{4}/.test(row.join(""));
  return rows.some(({ length }) => length > 0) && rows.every((row) => row.every(isCell)) &&
    !rows.every(isBoard);
}

function isDrawn(rows: unknown[]): boolean {
  const [first] = rows;
  return rows.length > 1 && typeof first === "string" && first.length > 1 &&
    rows.every((row) => typeof row === "string" && [...row].length === [...first].length);
}

/** A flat list, cut into rows of the width that stands beside it. */
function rowsOfFlat(list: unknown, width: number): unknown[] | undefined {
  const isFlat = Array.isArray(list) && list.every((cell) => typeof cell === "number");
  if (!isFlat || !Number.isInteger(width) || width < 1 || list.length % width !== 0) return;
  if (list.length / width > MAX_ROWS) throw new TooManyCells();
  return Array.from(
    { length: list.length / width },
    (_, y) => list.slice(y * width, (y + 1) * width),
  );
}

function fieldLike(key: RegExp, fields: Fields = {}): string | number | undefined {
  const value = Object.entries(fields).find(([name]) => key.test(fold(name)))?.[1];
  return typeof value === "string" || typeof value === "number" ? value : undefined;
}

function levelOf({ rows, path, owner }: Found, options: OpenOptions): Conversion {
  if (rows.length === 0) throw new Refusal(message("files.empty"));
  const grid = rows.every((row) => typeof row === "string")
    ? gridOfLines(rows, options)
    : gridOfCells(rows, path, options);
  const title = wordingFrom("title", fieldLike(TITLE_KEY, owner), grid.leftOut);
  const author = wordingFrom("author", fieldLike(AUTHOR_KEY, owner), grid.leftOut);
  return { ...grid, fields: { ...grid.fields, title: title ?? grid.fields.title, author } };
}

function gridOfLines(lines: string[], options: OpenOptions): Conversion {
  const isDelimited = lines.every((line) => line.includes(","));
  const sheet = isDelimited ? sheetFromText(lines.join("\n")) : plainRows(lines);
  if (sheet.rows.length === 0) throw new NotAGrid("unclear");
  return gridFromSheet(sheet, options, () => "unclear");
}

function gridOfCells(rows: unknown[], path: string, options: OpenOptions): Conversion {
  const sheet = sheetOf((addRow) =>
    rows.forEach((row, y) => {
      const at = pathTo(path, y);
      if (!Array.isArray(row)) throw unexpected(row, message("imports.allowGridRow"), at);
      addRow(row.map((cell, x) => {
        if (typeof cell !== "object" || cell === null) return String(cell ?? "");
        throw unexpected(cell, message("imports.allowGridCell"), pathTo(at, x));
      }));
    })
  );
  // Numbers in brackets are a grid beyond doubt. Words may be a header, or records.
  const hasWords = valuesIn(sheet.rows).some(isWords);
  return hasWords ? gridFromSheet(sheet, options, () => "records") : gridFrom(sheet, options);
}
