/** What the keys, the clipboard and the selection's buttons do. */
import { batch } from "@preact/signals";
import type { Cell } from "../../../game/core/level.ts";
import { storedSignal } from "../../../game/ui/page/stored.ts";
import { chooseTool } from "./choices.ts";
import { fromClipboardText, toClipboardText } from "../model/clipboard_text.ts";
import { boardWith, type Grid } from "../model/grid.ts";
import { cellMarks, spellingOf } from "../model/paints.ts";
import { outlineOfSize, usualGrowth } from "../model/resize.ts";
import { areaOf, type Axis, contains, cropped, flipped, type Rows } from "../model/rows.ts";
import { duplicated, lifted, moved, pasted, type Selection } from "../model/selection.ts";

/** For the Paste button, since a page may read the real clipboard only on the paste keys. */
export const lastCopied = storedSignal("copiedCells", "");

export function selectAll(grid: Grid): void {
  const rows = grid.rows.value;
  show(grid, lifted(rows, areaOf(rows)));
}

export function nudgeSelection(grid: Grid, across: number, down: number, gesture: object): void {
  change(grid, (selection) => moved(selection, across, down), gesture);
}

export function flipSelection(grid: Grid, axis: Axis): void {
  change(grid, (selection) => ({ ...selection, piece: flipped(selection.piece, axis) }));
}

export function duplicateSelection(grid: Grid): void {
  change(grid, duplicated);
}

export function deleteSelection(grid: Grid): void {
  const selection = grid.selection.value;
  if (selection) grid.commit({ rows: selection.under });
}

export function copySelection(grid: Grid): string | undefined {
  const selection = grid.selection.value;
  if (!selection) return;
  return lastCopied.value = toClipboardText(
    selection.piece,
    (mark) => spellingOf(grid.style, mark),
  );
}

/** The cells in a text, if this game has such cells and a board can hold them all. */
export function pieceIn({ style }: Grid, text: string): Rows | undefined {
  const piece = fromClipboardText(text, cellMarks(style), (mark) => spellingOf(style, mark));
  const { width, height } = style.limits.max;
  return piece && piece.length <= height && piece[0].length <= width ? piece : undefined;
}

/** A board that is too small for the piece grows, rather than lose a part of it. */
export function pastePiece(grid: Grid, piece: Rows): void {
  const [board, size] = [areaOf(grid.rows.value), areaOf(piece)];
  const width = Math.max(board.width, size.width);
  const height = Math.max(board.height, size.height);
  const outline = outlineOfSize(board, { width, height }, usualGrowth(grid.style.floor));
  const selection = pasted(cropped(grid.rows.value, outline), piece, placeToPaste(grid, piece));
  show(grid, selection);
  grid.viewport.reveal(selection.area);
}

/** At the pointer or cursor; or else on the selection; or else in the middle or on the floor. */
function placeToPaste(grid: Grid, piece: Rows): Cell {
  const [board, size] = [areaOf(grid.rows.value), areaOf(piece)];
  const [spot, selected] = [grid.spot.value?.cell, grid.selection.value?.area];
  if (spot && contains(board, spot)) return spot;
  if (selected) return [selected.x, selected.y];
  const above = board.height - size.height;
  return [(board.width - size.width) >> 1, grid.style.floor ? above : above >> 1];
}

function change(grid: Grid, changed: (selection: Selection) => Selection, gesture?: object): void {
  if (!grid.selection.value) return;
  const selection = changed(grid.selection.value);
  show(grid, selection, gesture);
  grid.viewport.reveal({ ...selection.area, width: 1, height: 1 });
}

function show(grid: Grid, selection: Selection, gesture?: object): void {
  batch(() => {
    chooseTool(grid, "select");
    grid.commit(boardWith(selection), gesture);
  });
}
