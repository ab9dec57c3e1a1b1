/** From cells to a Link level. */
import { message } from "../../../core/message.ts";
import { FACES, MAX_FACE_TEXT, MAX_SIDE } from "../../../link/board/marks.ts";
import type { OpenOptions } from "../../opened.ts";
import { shortened } from "../../text/quoting.ts";
import { type Sheet, TooManyCells } from "../cells/sheet.ts";
import { type Conversion, leftOutList, NotAGrid, type Unlike, wordingFrom } from "../conversion.ts";
import { faceText, fitsATile } from "../own/face_text.ts";
import { boardFrom } from "./board.ts";
import { withoutCaptions } from "./captions.ts";
import { withoutHeaders } from "./headers.ts";
import { isClearlyAGrid } from "./likeness.ts";

/** A sheet of unknown content. One that is not clearly a grid is refused for being `unlike()`. */
export function gridFromSheet(
  sheet: Sheet,
  options: OpenOptions,
  unlike: () => Unlike,
): Conversion {
  const captioned = withoutCaptions(sheet);
  const guessed = withoutHeaders(captioned, undefined);
  if (!isClearlyAGrid(guessed.body, guessed.hasNames)) throw new NotAGrid(unlike());
  const { body, parts, leftOut } = options.keep ? withoutHeaders(captioned, options.keep) : guessed;
  const grid = gridFrom(body, options);
  return { ...grid, parts, leftOut: [...leftOut, ...grid.leftOut] };
}

/** A sheet whose every cell belongs to the board. */
export function gridFrom(sheet: Sheet, { assign }: OpenOptions): Conversion {
  const { rows, values, leftOut, faces } = boardFrom(cellsOf(sheet), assign);
  const [heading, ...notes] = sheet.above ?? [];
  const title = wordingFrom("title", heading, leftOut);
  leftOut.push(...leftOutList("Notes", [...notes, ...sheet.below ?? []]));
  const source = message("imports.sourceGrid");
  const grid = { source, leftOut, values, fields: { game: "link", title, board: rows } };
  return faces.length > 0 ? withFaces(grid, faces.map((value) => spellingIn(sheet, value))) : grid;
}

function spellingIn({ rows }: Sheet, value: string): string {
  return faceText(rows.flatMap(({ cells }) => cells).find((cell) => cell.value === value)!.written);
}

/** Text too long for a tile is named, and its tiles show their letter. */
function withFaces(grid: Conversion, texts: string[]): Conversion {
  const faces = texts.map((text, index) => fitsATile(text) ? text : FACES[index]);
  const tooLong = texts.filter((text) => !fitsATile(text))
    .map((text) => message("imports.leftLongFace", { text: shortened(text), max: MAX_FACE_TEXT }));
  return {
    ...grid,
    fields: { ...grid.fields, format: 2, faces, kinds: faces.length },
    shown: Object.fromEntries(faces.map((face, index) => [FACES[index], face])),
    leftOut: [...grid.leftOut, ...tooLong],
  };
}

/**
 * Blank rows and columns round a grid belong to it only if it has blanks inside as well. If it
 * spells its empty cells some other way, they are just the spreadsheet's margin.
 */
function cellsOf({ rows, height }: Sheet): string[][] {
  if (rows.length === 0) return [];
  const left = Math.min(...rows.map(({ cells }) => cells[0].x));
  const right = Math.max(...rows.map(({ cells }) => cells.at(-1)!.x)) + 1;
  const width = Math.max(...rows.map((row) => row.length));
  const hasGaps = rows.some(({ cells, length }) => cells.length < Math.min(length, right) - left);
  const keepsMargin = hasGaps && width <= MAX_SIDE && height <= MAX_SIDE;
  const [x0, x1, y0, y1] = keepsMargin
    ? [0, width, 0, height]
    : [left, right, rows[0].y, rows.at(-1)!.y + 1];
  if (x1 - x0 > MAX_SIDE || y1 - y0 > MAX_SIDE) throw new TooManyCells();
  const grid = Array.from({ length: y1 - y0 }, () => Array<string>(x1 - x0).fill(""));
  for (const { y, cells, length } of rows) {
    // A short row stays short, so that the reader pads it and says so.
    grid[y - y0].length = Math.min(length, x1) - x0;
    for (const { x, value } of cells) grid[y - y0][x - x0] = value;
  }
  return grid;
}
