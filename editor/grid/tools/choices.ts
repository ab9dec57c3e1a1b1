/** Choosing a tool, a paint or a mirror, by button or by key. */
import { batch, effect } from "@preact/signals";
import type { Grid } from "../model/grid.ts";
import { coverPaints, EMPTY_PAINT, isInPalette } from "../model/paints.ts";
import type { Paint } from "../grid_game.ts";
import type { Axis } from "../model/rows.ts";
import { type Tool, TOOLS } from "./tools.ts";

export function chooseTool(grid: Grid, tool: Tool): void {
  batch(() => {
    if (tool !== "select") deselect(grid);
    if (TOOLS[tool].paints) grid.paintingTool.value = tool;
    grid.tool.value = tool;
  });
}

export function choosePaint(grid: Grid, mark: string): void {
  batch(() => {
    grid.paint.value = mark;
    if (isInPalette(grid.style, mark)) grid.palettePaint.value = mark;
    chooseTool(grid, grid.paintingTool.value);
  });
}

/** The paints that have a button, in the order of their number keys. */
export function buttonPaints({ style, palettePaint }: Grid): Paint[] {
  return [
    ...style.paints,
    { mark: palettePaint.value, name: style.palette.name },
    EMPTY_PAINT,
    ...style.morePaints ?? [],
    ...coverPaints(style),
  ];
}

/** Gives up a paint that has left the palette for its first one. Returns the way to stop. */
export function followPalette({ style, paint, palettePaint }: Grid): () => void {
  return effect(() => {
    if (isInPalette(style, palettePaint.value)) return;
    const [{ mark }] = style.palette.paints;
    if (paint.peek() === palettePaint.value) paint.value = mark;
    palettePaint.value = mark;
  });
}

/** Chooses the palette's next paint, or with -1 the one before. */
export function stepPalette(grid: Grid, step: number): void {
  const { paints } = grid.style.palette;
  const index = paints.findIndex(({ mark }) => mark === grid.palettePaint.value);
  choosePaint(grid, paints.at((index + step) % paints.length)!.mark);
}

export function toggleMirror({ mirror }: Grid, axis: Axis): void {
  mirror.value = { ...mirror.value, [axis]: !mirror.value[axis] };
}

export function deselect(grid: Grid): void {
  grid.commit({ rows: grid.rows.value });
}
