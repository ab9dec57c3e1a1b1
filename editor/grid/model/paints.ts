/** The paints of a grid, and what they make of the cells that they go on. */
import { type Message, message } from "../../../game/core/message.ts";
import type { GridStyle, Paint } from "../grid_game.ts";
import { EMPTY } from "./rows.ts";

export const EMPTY_PAINT: Paint = { mark: EMPTY, name: message("grid.empty") };

/** The paints whose marks a cell can have. */
function cellPaints({ paints, morePaints = [], palette }: GridStyle): Paint[] {
  return [...paints, ...morePaints, ...palette.paints, EMPTY_PAINT];
}

export function coverPaints({ cover }: GridStyle): Paint[] {
  return cover ? [cover.on, cover.off] : [];
}

export function isInPalette(style: GridStyle, mark: string): boolean {
  return style.palette.paints.some((paint) => paint.mark === mark);
}

export function bareMark({ cover }: GridStyle, mark: string): string {
  return cover?.bare(mark) ?? mark;
}

/** The name of a paint, or of what a cell holds. */
export function nameOf(style: GridStyle, mark = EMPTY): Message {
  const bare = bareMark(style, mark);
  if (bare !== mark) return style.cover!.nameOf(nameOf(style, bare));
  const paint = [...cellPaints(style), ...coverPaints(style)].find((paint) => paint.mark === mark);
  return paint?.name ?? message("grid.unknownMark", { mark });
}

/** What a cell becomes under a paint. A cover stays for as long as there is something to cover. */
export function paintedMark({ cover }: GridStyle, paint: string, before: string): string {
  if (!cover) return paint;
  if (paint === cover.on.mark) return cover.covered(before);
  if (paint === cover.off.mark) return cover.bare(before);
  return cover.bare(before) === before ? paint : cover.covered(paint);
}

/** What the right button paints with: it erases the cover alone while that is being painted. */
export function erasingPaint(style: GridStyle, paint: string): string {
  return coverPaints(style).some(({ mark }) => mark === paint) ? style.cover!.off.mark : EMPTY;
}

/** What the picker takes from a cell: whatever lies on top. */
export function pickedPaint(style: GridStyle, mark: string): string {
  return bareMark(style, mark) === mark ? mark : style.cover!.on.mark;
}

/** How a cell is written on the clipboard: `A`, or `A*` with its cover. */
export function spellingOf(style: GridStyle, mark: string): string {
  const bare = bareMark(style, mark);
  return bare === mark ? mark : bare + style.cover!.on.mark;
}

/** Every mark that a pasted cell may have. */
export function cellMarks(style: GridStyle): string[] {
  const marks = [...cellPaints(style).map(({ mark }) => mark), ...style.palette.allMarks ?? []];
  return [...marks, ...style.cover ? marks.map(style.cover.covered) : []];
}
