/** An Excel workbook as Link levels, one for each sheet that holds a grid. */
import { LIMITS } from "../../../core/limits.ts";
import { message, Refusal } from "../../../core/message.ts";
import type { OpenOptions } from "../../opened.ts";
import { refusalAt } from "../../schema/data.ts";
import { shortened } from "../../text/quoting.ts";
import { TooManyCells } from "../cells/sheet.ts";
import { worksheetsIn } from "../cells/xlsx.ts";
import {
  type Conversion,
  type Converted,
  gathered,
  leftOutList,
  NotAGrid,
  numberedTitle,
  wordingFrom,
} from "../conversion.ts";
import { fromWords } from "../own/from_words.ts";
import { textOfCells } from "../own/list_rows.ts";
import { gridFromSheet } from "./grid.ts";

export function gridsFromWorkbook(bytes: Uint8Array, options: OpenOptions): Converted {
  const worksheets = worksheetsIn(bytes);
  if (worksheets.length > LIMITS.packLevels) {
    throw new Refusal(message("files.packLimit", { max: LIMITS.packLevels }));
  }
  const levels: [name: string, found: Converted][] = [];
  const skipped = worksheets.filter(({ isHidden }) => isHidden).map(({ name }) => name);
  let firstRefusal: Refusal | undefined;
  for (const { name, read, list } of worksheets.filter(({ isHidden }) => !isHidden)) {
    try {
      const words = fromWords(textOfCells(list()), options);
      if (words) {
        levels.push([name, words]);
        continue;
      }
      const sheet = read();
      if (sheet.rows.length === 0) continue;
      let level = gridFromSheet(sheet, options, () => "records");
      if (sheet.isOfColours) level = withoutOwnFaces(level);
      if (sheet.hasUnusedColours) level.leftOut.push(message("imports.leftColours"));
      levels.push([name, { ...level, source: message("imports.sourceWorkbook") }]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const isOtherContent = error instanceof NotAGrid || error instanceof TooManyCells;
      if (!isOtherContent) throw refusalAt(shortened(name), error.reason);
      firstRefusal ??= error;
      skipped.push(name);
    }
  }
  if (levels.length === 0) throw firstRefusal ?? new Refusal(message("files.empty"));
  // A lone sheet is usually called "Sheet1", and the file's name makes the better title.
  const leftOut = leftOutList("Sheets", skipped);
  const [[, first]] = levels;
  if (levels.length === 1) return { ...first, leftOut: [...first.leftOut, ...leftOut] };
  return gathered(levels.flatMap(([name, found]) => titled(name, found)), leftOut);
}

/** A sheet's levels, named after it if they have no title. */
function titled(name: string, found: Converted): Conversion[] {
  if ("fields" in found) {
    found.fields.title ??= wordingFrom("title", name, found.leftOut);
    return [found];
  }
  return found.levels.map((level, index) => ({
    ...level,
    fields: { ...level.fields, title: numberedTitle(found.title ?? name, index) },
    leftOut: index === 0 ? found.leftOut : [],
  }));
}

/** The names of colours are nothing to put on tiles. */
function withoutOwnFaces(
  { fields: { game, title, board }, shown: _, ...rest }: Conversion,
): Conversion {
  return { ...rest, fields: { game, title, board } };
}
