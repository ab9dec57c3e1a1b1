/** From the lines of a list to their sides: tells what stands between them, and splits there. */
// @ts-types="@types/papaparse"
import Papa from "papaparse";
import { BAR, RULE } from "../cells/text.ts";
import { faceText } from "./face_text.ts";

/** `cells` are tabs or bars, which nothing but a table has. The others occur in prose or code too. */
export type Separator = "cells" | "comma" | "equals" | "mark" | "space";

export interface Rows {
  /** The cells of each line that holds anything. */
  rows: string[][];
  separator: Separator;
}

interface Way {
  separator: Separator;
  split(lines: string[]): string[][];
}

/** Enough lines to tell the separator by. */
const SAMPLE = 200;
/** Far past any pair. Longer lines are not searched, so that no pattern can take long. */
const LONGEST_LINE = 1000;
/** `1.`, `(1)`, `1、`, `①` or a bullet; but not the start of `1.5` or of `-3 + 5`. */
const ITEM_MARK =
  /^\s*(?:[(（]\d{1,4}[)）]\s*|[\d０-９]{1,4}(?:[)）、]\s*|[.．](?:\s+|(?=\D)))|[①-⑳•·●○◦▪■‣・\uf0b7]\s*|[-*+–—]\s+)(?=\S)/u;
const EASTERN = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}";
/** Other scripts than the Latin, whose phrases have spaces in them. */
const SPACED = ["Arabic", "Hebrew", "Cyrillic", "Greek", "Devanagari", "Thai"].map((script) =>
  `\\p{sc=${script}}`
).join("");

/** Where a line parts. The surest come first: `5 - 3 = 2` parts at its `=`. */
const PARTINGS: [Separator, RegExp][] = [
  ["mark", /<?[-=]{1,2}>|[→⇒↔⟶]/],
  ["equals", /(?<![=<>!:+])[=＝](?![=,;])/],
  // Not inside a time, a ratio or an address.
  ["mark", /(?<!\d)[:：]{1,2}(?![/=])|[:：](?![\d/=])/],
  // Not a minus between numbers, nor a hyphen inside a word.
  ["mark", /(?<!^[\d\s.,+×÷*/()-]+)\s[-–−]{1,3}(?:\s|$)|\s[-–−]{1,3}\s(?!\d)|^-\s|[—―－]+|-{2,}/],
  ["mark", new RegExp(`(?<=[${EASTERN}])\\s?[-–]|[-–]\\s?(?=[${EASTERN}])`, "u")],
];
/** A wide gap, or a space where the writing changes, as in `good night 晚安`. */
const GAPS = [
  /(?<=\S)(?: {2,}|\u3000+)(?=\S)/,
  new RegExp(`(?<=^[^${EASTERN}]+)\\s(?=[A-Za-z]?[${EASTERN}])`, "u"),
  new RegExp(`(?<=^[A-Za-z]?[${EASTERN}]+)\\s(?=[^${EASTERN}]+$)`, "u"),
  new RegExp(`(?<=^[^${SPACED}]+)\\s(?=[${SPACED}][${SPACED}\\p{M} ]*$)`, "u"),
  new RegExp(`(?<=^[${SPACED}][${SPACED}\\p{M} ]*)\\s(?=\\p{sc=Latin}[^${SPACED}]*$)`, "u"),
];

const WAYS: Way[] = [
  { separator: "cells", split: (lines) => delimited(lines, "\t") },
  { separator: "cells", split: (lines) => lines.map(betweenBars) },
  ...PARTINGS.map(([separator, parting]) => partingAt(separator, parting)),
  ...[";", ",", "；", "，"].map((comma): Way => (
    { separator: "comma", split: (lines) => delimited(lines, comma) }
  )),
  ...GAPS.map((gap) => partingAt("space", gap)),
];

/** Splits all lines in the way that gives the most of them two sides. */
export function rowsIn(text: string): Rows {
  const lines = withoutItemMarks(
    text.replace(/^\s*"?sep=."?\n/, "").split("\n")
      .filter((line) => /[^\s,;]/.test(line) && !(line.length < LONGEST_LINE && RULE.test(line))),
  );
  const sample = lines.slice(0, SAMPLE);
  const votes = WAYS.map(({ split }) => split(sample).filter(hasSides).length);
  const { separator, split } = WAYS[votes.indexOf(Math.max(...votes))];
  const rows = split(lines).map((row) => row.map(faceText)).filter((row) => row.some(Boolean));
  return { rows, separator };
}

/** The sides of a line that is written in another way than its list. */
export function sidesOfStray(line: string, mayBeCommas: boolean): string[] | undefined {
  return WAYS.filter(({ separator }) => mayBeCommas || separator !== "comma")
    .map(({ split }) => split([line])[0]?.map(faceText) ?? [])
    .find((row) => row.length === 2 && hasSides(row));
}

/** A sheet's rows as they are pasted, less its margin. */
export function textOfCells(rows: string[][]): string {
  const columns = [...new Set(rows.flatMap(Object.keys))].map(Number).sort((a, b) => a - b);
  // A sheet this wide is no list, and spelling out its blanks could take very long.
  if (columns.length > 8) return "";
  const cells = rows.map((row) => columns.map((x) => faceText(row[x] ?? "")));
  return Papa.unparse(cells, { delimiter: "\t", newline: "\n" });
}

function hasSides(row: string[]): boolean {
  return row.filter((cell) => cell.trim()).length > 1;
}

function withoutItemMarks(lines: string[]): string[] {
  const isItem = (line: string): boolean => ITEM_MARK.test(line.slice(0, LONGEST_LINE));
  const isListed = lines.filter(isItem).length >= lines.length / 2;
  return isListed ? lines.map((line) => isItem(line) ? line.replace(ITEM_MARK, "") : line) : lines;
}

function partingAt(separator: Separator, parting: RegExp): Way {
  function sidesOf(written: string): string[] {
    if (written.length > LONGEST_LINE) return [written];
    // A spreadsheet quotes a whole line, and Markdown stresses a word.
    const line = written.trim().replace(/^"([^"]*)"$/, "$1").replace(/\*\*(\S[^*]*)\*\*/g, "$1");
    const found = parting.exec(line);
    const isGapAtMark = separator === "space" && /[-=:,–—＝：，]\s|\s[-=:–—＝：]/.test(line);
    return found && !isGapAtMark
      ? [line.slice(0, found.index), line.slice(found.index + found[0].length)]
      : [line];
  }
  return { separator, split: (lines) => lines.map(sidesOf) };
}

/** A quote that does not close is part of its word, and does not swallow the lines after it. */
function delimited(lines: string[], delimiter: string): string[][] {
  const { data, errors } = Papa.parse<string[]>(lines.join("\n"), { delimiter, newline: "\n" });
  return errors.length > 0 ? lines.map((line) => line.split(delimiter)) : data;
}

function betweenBars(line: string): string[] {
  const cells = line.trim().split(BAR);
  return cells.length > 3 && !cells[0] && !cells.at(-1) ? cells.slice(1, -1) : cells;
}
