/** The part of one board that is in view, and whether that board is turned. */
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Cell } from "../../core/level.ts";
import { revealing } from "../../ui/canvas/camera.ts";
import type { Size } from "../../ui/canvas/stage.ts";
import { createViewport, type Viewport } from "../../ui/canvas/viewport.ts";
import type { LinkState } from "../state.ts";
import {
  confined,
  fitLayout,
  fitsBetterTurned,
  LARGEST_CELL,
  type Layout,
  mayTurn,
  snapped,
} from "./layout.ts";

export interface BoardViewport extends Pick<Viewport, "zoomBy" | "panBy"> {
  layout: ReadonlySignal<Layout>;
  /** Whether the tiles are too small when the whole board is in view. */
  zoomable: ReadonlySignal<boolean>;
  /** Follows the canvas, and the screen's device pixels to a CSS pixel. */
  resize(size: Size, density: number): void;
  /** Pans just enough to bring a cell and its neighbours into view. */
  reveal(cell: Cell): void;
  /** Stops turning the board to fit. */
  keepUpright(): void;
}

const SMALL_CELL = 30;
const NO_MARGINS = { top: 0, right: 0, bottom: 0, left: 0 };

export function createBoardViewport(state: LinkState): BoardViewport {
  const board = { width: state.grid.width, height: state.grid.height };
  const density = signal(1);
  const turned = signal(false);
  const zoomable = signal(false);
  let turnable = mayTurn(state.level.gravity);
  const viewport = createViewport({
    whole: (size) => fitLayout(board, size, density.value, turned.value),
    confine: (camera, size, whole) =>
      zoomable.value && camera.turned === whole.turned && camera.scale > whole.scale
        ? confined({ ...camera, board, size, density: density.value })
        : whole,
    minZoom: 1,
    maxScale: LARGEST_CELL,
    snap: (scale) => snapped(scale, density.peek()),
  });
  const { camera, size } = viewport;

  function chooseTurn(): void {
    turned.value = turnable && fitsBetterTurned(board, size.peek());
    zoomable.value = viewport.whole.peek().scale < SMALL_CELL;
  }

  return {
    layout: computed(() => ({ ...camera.value, board, size: size.value, density: density.value })),
    zoomable,
    zoomBy: viewport.zoomBy,
    panBy: viewport.panBy,
    resize: (next, nextDensity) =>
      batch(() => {
        const isFirst = size.peek().width === 0;
        viewport.resize(next);
        density.value = nextDensity;
        // The no-move panel borrows room from the canvas, which must not turn the board round.
        if (isFirst || !state.stuck) chooseTurn();
      }),
    reveal([column, row]): void {
      if (camera.peek() === viewport.whole.peek()) return;
      const around = { x: column - 1, y: row - 1, width: 3, height: 3 };
      viewport.moveTo(revealing(camera.peek(), around, size.peek(), NO_MARGINS));
    },
    keepUpright(): void {
      turnable = false;
      batch(chooseTurn);
    },
  };
}
