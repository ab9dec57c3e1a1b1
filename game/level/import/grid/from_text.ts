/** Text of no known format as Link levels: arrays in source code, or else a sheet of cells. */
import { LIMITS } from "../../../core/limits.ts";
import { Refusal } from "../../../core/message.ts";
import type { OpenOptions } from "../../opened.ts";
import { fits } from "../../text/size.ts";
import { TooManyCells } from "../cells/sheet.ts";
import { arraysIn } from "../cells/source_code.ts";
import { sheetFromText } from "../cells/text.ts";
import { type Converted, gathered, leftOutList, NotAGrid } from "../conversion.ts";
import { gridsFromData } from "./from_data.ts";
import { gridFromSheet } from "./grid.ts";
import { unlikeOf } from "./likeness.ts";

export function gridsFromText(text: string, options: OpenOptions): Converted {
  const found = gridsFromCode(text, options) ?? titledGrids(text);
  if (found) return found;
  try {
    return gridFromSheet(sheetFromText(text), options, () => unlikeOf(text));
  } catch (error) {
    // A long article is not a board that is too large, nor is a program a CSV with an open quote.
    const isOfLayout = error instanceof TooManyCells ||
      (error instanceof Refusal && error.reason.key === "files.onLine");
    const unlike = isOfLayout ? unlikeOf(text) : "unclear";
    throw unlike === "unclear" || unlike === "records" ? error : new NotAGrid(unlike);
  }
}

/** Several grids with blank lines between, each under a title of its own. */
function titledGrids(text: string): Converted | undefined {
  const blocks = text.trim().split(/\n[\t ,;]*\n(?=.{0,80}\p{L}{2})/u, LIMITS.packLevels + 1);
  if (blocks.length < 2) return undefined;
  try {
    const grids = blocks.map((block) => gridFromSheet(sheetFromText(block), {}, () => "unclear"));
    return grids.every(({ fields }) => fields.title) ? gathered(grids, []) : undefined;
  } catch (error) {
    // Reading the text as a whole gives the right line, or the right cause.
    if (!(error instanceof Refusal)) throw error;
  }
}

/** Nothing if the text is no snippet that holds a grid. */
export function gridsFromCode(text: string, options: OpenOptions): Converted | undefined {
  const found = fits(text, "levelBytes") ? arraysIn(text) : undefined;
  if (!found) return undefined;
  const arrays = found.arrays.map(({ array }) => array);
  const named = Object.fromEntries(found.arrays.map(({ name, array }) => [name, array]));
  const hasOneName = Object.keys(named).length === 1;
  // Arrays that share a name are the same field of several levels.
  if (!hasOneName && Object.keys(named).length < arrays.length) return undefined;
  const grids = gridsFromData(hasOneName ? arrays.length > 1 ? arrays : arrays[0] : named, options);
  return grids && { ...grids, leftOut: [...grids.leftOut, ...leftOutList("Notes", found.notes)] };
}
