/** The state that the parts of a grid workspace share, and the ways that it reaches the level. */
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Cell } from "../../../game/core/level.ts";
import { createViewport, type Viewport } from "../../canvas/viewport.ts";
import type { GridStyle } from "../grid_game.ts";
import { type Area, areaAround, areaOf, type Axis, cropped, type Rows, sameRows } from "./rows.ts";
import { type Selection, settled } from "./selection.ts";
import type { Tool } from "../tools/tools.ts";

/** A board, and the selection on it. */
export interface BoardState {
  rows: Rows;
  selection?: Selection;
}

export interface Grid {
  style: GridStyle;
  viewport: Viewport;
  /** The board as the level has it. */
  rows: ReadonlySignal<Rows>;
  /** What the stroke in progress would make. It is only shown, so dropping it leaves no trace. */
  preview: Signal<BoardState | undefined>;
  selection: ReadonlySignal<Selection | undefined>;
  /** The outline that a resize in progress would give the board. */
  outline: Signal<Area | undefined>;
  tool: Signal<Tool>;
  /** The tool that choosing or picking a paint goes back to. */
  paintingTool: Signal<Tool>;
  paint: Signal<string>;
  /** The paint that the palette's button stands for. */
  palettePaint: Signal<string>;
  filled: Signal<boolean>;
  mirror: Signal<Record<Axis, boolean>>;
  /** The cell under the mouse, or the keyboard's cursor, whichever moved last. */
  spot: Signal<{ cell: Cell; by: "pointer" | "keys" } | undefined>;
  /** Writes to the level. Commits in a row with the same `gesture` are one undo step. */
  commit(next: BoardState, gesture?: object): void;
}

export const GRID_VIEW = { yUp: false, maxFitScale: 68, maxScale: 160 };

const SELECTIONS_KEPT = 200;

export function createGrid(
  style: GridStyle,
  rows: ReadonlySignal<Rows>,
  write: (rows: Rows, gesture?: object) => void,
): Grid {
  const preview = signal<BoardState>();
  const outline = signal<Area>();
  // A selection belongs to the board that it was made on, so undo and redo take it along.
  const selections = signal<BoardState[]>([]);
  const selection = computed(() =>
    (preview.value ?? selections.value.findLast((made) => sameRows(made.rows, rows.value)))
      ?.selection
  );

  function bounds(): Area {
    const board = areaOf(rows.value);
    const { x, y, width, height } = outline.value ?? board;
    const last: Cell = [board.width - 1, board.height - 1];
    return areaAround([[0, 0], last, [x, y], [x + width - 1, y + height - 1]]);
  }

  return {
    style,
    viewport: createViewport({ ...GRID_VIEW, bounds }),
    rows,
    preview,
    selection,
    outline,
    tool: signal("brush"),
    paintingTool: signal("brush"),
    paint: signal(style.paints[0].mark),
    palettePaint: signal(style.palette.paints[0].mark),
    filled: signal(true),
    mirror: signal({ across: false, down: false }),
    spot: signal(),
    commit: (next, gesture) =>
      batch(() => {
        preview.value = undefined;
        selections.value = next.selection
          ? [...selections.value.slice(-SELECTIONS_KEPT), next]
          : [];
        if (!sameRows(next.rows, rows.value)) write(next.rows, gesture);
      }),
  };
}

export function boardWith(selection: Selection): BoardState {
  return { rows: settled(selection), selection };
}

/** Gives the board a new outline. Under a camera that was moved, its cells stay where they are. */
export function resize(grid: Grid, outline: Area): void {
  batch(() => {
    grid.outline.value = undefined;
    grid.viewport.moveOrigin([outline.x, outline.y]);
    grid.commit({ rows: cropped(grid.rows.value, outline) });
  });
}

/**
 * Calls `follow` now and whenever the board changes, until a change makes `holds` false: then it
 * calls `abandon`. Returns the way to stop. A drag needs this, since undo and paste work during one.
 */
export function watchBoard(
  grid: Grid,
  holds: (before: Rows, now: Rows) => boolean,
  { follow, abandon }: { follow?(): void; abandon(): void },
): () => void {
  const before = grid.rows.peek();
  return grid.rows.subscribe((now) => holds(before, now) ? follow?.() : abandon());
}
