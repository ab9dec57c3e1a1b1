/** Sorts the rows of a list into its title, its header, its pairs and what is left over. */
import { isSheetError, sheetError } from "../cells/sheet.ts";
import { tally } from "../conversion.ts";
import { headerRowsIn } from "./list_header.ts";
import { rowsIn, type Separator, sidesOfStray } from "./list_rows.ts";

export type Sides = [first: string, second: string];

export interface WordList {
  separator: Separator;
  title?: string;
  /** The lines with two sides. The first `headerRows` are a header. */
  pairs: Sides[];
  headerRows: number;
  oneSided: string[];
  /** What stands in other columns. */
  beside: string[];
  /** The first column, if it only counts the rows. */
  index: string[];
}

/** `isSure` says that the text is meant as a list, so that any comma may part a line. */
export function wordListIn(text: string, isSure: boolean): WordList {
  const { rows: all, separator } = rowsIn(text);
  const index = indexOf(all);
  const rows = index.length > 0 ? all.map((row) => isLone(row) ? row : row.slice(1)) : all;
  const columns = fullestColumns(rows);
  const list: WordList = {
    separator,
    pairs: [],
    headerRows: 0,
    oneSided: [],
    beside: [],
    index,
  };
  const isTable = separator === "cells" || separator === "comma";
  const firstRow = rows.findIndex((row) => !isLone(row));
  rows.forEach((row, at) => {
    const filled = row.filter(Boolean);
    if (filled.length === 0) return;
    // Above a table, `Class: 3B` is a note.
    const isAbove = isTable && at < firstRow;
    const stray = row.length === 1 && !isAbove ? sidesOfStray(row[0], isSure) : undefined;
    const [first, second] = stray ?? columns.map((x) => row[x]);
    if (first && second) {
      list.pairs.push([first, second]);
      if (!stray) list.beside.push(...row.filter((cell, x) => cell && !columns.includes(x)));
    } else if (at === 0 && isTitle(row, columns, separator)) {
      list.title = filled[0].replace(/^#+ /, "");
    } else if (isAbove) list.beside.push(...filled);
    else list.oneSided.push(filled.join(" "));
  });
  list.headerRows = headerRowsIn(list.pairs);
  return list;
}

/** As a grid does, a list refuses the error that a formula has left in it. */
export function refuseSheetErrors({ pairs }: WordList): void {
  const error = pairs.flat().find(isSheetError);
  if (error) throw sheetError(error);
}

function isLone(row: string[]): boolean {
  return row.filter(Boolean).length === 1;
}

/** A sheet saves its title as `Animals,`. A line such as `cat =` is a pair left unfinished. */
function isTitle(row: string[], [, second]: number[], separator: Separator): boolean {
  return isLone(row) && !row[second] && (row.length === 1 || separator !== "equals");
}

/** The two columns with the most in them, from the left. */
function fullestColumns(rows: string[][]): number[] {
  const filled = rows.filter((row) => !isLone(row))
    .flatMap((row) => [...row.keys()].filter((x) => row[x]));
  const ranked = [...tally(filled)].sort(([x, count], [y, other]) => other - count || x - y);
  return ranked.length < 2 ? [0, 1] : [ranked[0][0], ranked[1][0]].sort((x, y) => x - y);
}

/** The numbers before rows such as `1, cat, 猫`, which may be under a header. */
function indexOf(rows: string[][]): string[] {
  const wide = rows.filter((row) => row.length > 2 && !isLone(row)).map(([first]) => first);
  const numbers = /^\d/.test(wide[0]) ? wide : wide.slice(1);
  const isCount = numbers.length > 1 && wide.length > rows.length / 2 &&
    numbers.every((cell, at) => /^\d+\.?$/.test(cell) && Number(cell) === Number(numbers[0]) + at);
  return isCount ? numbers : [];
}
