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
  wordingFrom,
} from "../conversion.ts";
import { gridFromSheet } from "./grid.ts";

export function gridsFromWorkbook(bytes: Uint8Array, options: OpenOptions): Converted {
  const worksheets = worksheetsIn(bytes);
  if (worksheets.length > LIMITS.packLevels) {
    throw new Refusal(message("files.packLimit", { max: LIMITS.packLevels }));
  }
  const levels: [name: string, level: Conversion][] = [];
  const skipped = worksheets.filter(({ isHidden }) => isHidden).map(({ name }) => name);
  let firstRefusal: Refusal | undefined;
  for (const { name, read } of worksheets.filter(({ isHidden }) => !isHidden)) {
    try {
      const sheet = read();
      if (sheet.rows.length === 0) continue;
      const level = gridFromSheet(sheet, options, () => "records");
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
  for (const [name, { fields, leftOut }] of levels.length > 1 ? levels : []) {
    fields.title ??= wordingFrom("title", name, leftOut);
  }
  return gathered(levels.map(([, level]) => level), leftOutList("Sheets", skipped));
}
