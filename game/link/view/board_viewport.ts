/** The part of one board that is in view, and whether that board is turned. */
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Cell } from "../../core/level.ts";
import type { Size } from "../../ui/canvas/stage.ts";
import { createViewport, type Viewport } from "../../ui/canvas/viewport.ts";
import { mayTurn } from "../board/gravity.ts";
import type { LinkState } from "../state.ts";
import {
  confined,
  type Fitting,
  LARGEST_CELL,
  type Layout,
  overflows,
  panToReveal,
  snapped,
  SQUARE_CELLS,
} from "./layout.ts";

export interface BoardViewport extends Pick<Viewport, "zoomBy" | "panBy"> {
  layout: ReadonlySignal<Layout>;
  /** Whether the tiles are too small when the whole board is in view. */
  zoomable: ReadonlySignal<boolean>;
  /** Whether words that are large enough to read leave some of the board off the canvas. */
  isCutOff: ReadonlySignal<boolean>;
  /** Whether the player has panned or zoomed. */
  hasMoved: ReadonlySignal<boolean>;
  /** Follows the canvas, and the screen's device pixels to a CSS pixel. */
  resize(size: Size, density: number): void;
  /** Pans just enough to bring a cell and its neighbours into view. */
  reveal(cell: Cell): void;
  /** Stops turning the board to fit. */
  keepUpright(): void;
}

const SMALL_CELL = 30;

export function createBoardViewport(
  state: LinkState,
  fitting: Fitting = SQUARE_CELLS,
): BoardViewport {
  const board = { width: state.grid.width, height: state.grid.height };
  const density = signal(1);
  const turned = signal(false);
  const zoomable = signal(false);
  let turnable = mayTurn(state.level.gravity);
  const viewport: Viewport = createViewport({
    whole: () => fitted.value,
    confine({ origin, scale, turned }): Layout {
      const whole = fitted.value;
      const isMovable = isCutOff.value || zoomable.value && scale > whole.scale;
      if (!isMovable || turned !== whole.turned) return whole;
      return confined({ ...whole, origin, scale: Math.max(scale, whole.scale) });
    },
    minZoom: 1,
    maxScale: LARGEST_CELL,
    snap: (scale) => snapped(scale, density.peek()),
  });
  const { camera, size } = viewport;
  const fitted = computed(() => fitting.fitLayout(board, size.value, density.value, turned.value));
  const isCutOff = computed(() => size.value.width > 0 && overflows(fitted.value));
  const layout = computed(() => ({ ...fitted.value, ...camera.value }));

  function chooseTurn(): void {
    turned.value = turnable && fitting.fitsBetterTurned(board, size.peek());
    zoomable.value = viewport.whole.peek().scale < SMALL_CELL;
  }

  return {
    layout,
    zoomable,
    isCutOff,
    hasMoved: computed(() => !viewport.fits.value),
    zoomBy(factor, pivot): void {
      if (fitted.peek().scale < LARGEST_CELL) viewport.zoomBy(factor, pivot);
    },
    panBy: viewport.panBy,
    resize: (next, nextDensity) =>
      batch(() => {
        const isFirst = size.peek().width === 0;
        viewport.resize(next);
        density.value = nextDensity;
        // The no-move panel borrows room from the canvas, which must not turn the board round.
        if (isFirst || !state.stuck) chooseTurn();
      }),
    reveal(cell): void {
      if (!overflows(layout.peek())) return;
      const { x, y } = panToReveal(layout.peek(), cell);
      viewport.panBy(x, y);
    },
    keepUpright(): void {
      turnable = false;
      batch(chooseTurn);
    },
  };
}
