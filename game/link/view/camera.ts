/** The part of a board that is in view. */
import { type ReadonlySignal, signal } from "@preact/signals";
import { clamp } from "../../core/clamp.ts";
import type { Cell } from "../../core/level.ts";
import { type Message, message } from "../../core/message.ts";
import type { ScreenPoint, Size } from "../../ui/canvas/stage.ts";
import type { Gravity } from "../board/gravity.ts";
import type { Grid } from "../board/grid.ts";
import { gravityName } from "../names.ts";
import {
  fitLayout,
  LARGEST_CELL,
  type Layout,
  panned,
  revealing,
  turnGravity,
  zoomed,
} from "./layout.ts";

export interface Camera {
  layout: ReadonlySignal<Layout>;
  /** Whether the tiles are too small when the whole board is in view. */
  zoomable: ReadonlySignal<boolean>;
  /** Follows the size of the canvas. */
  resize(size: Size): void;
  /** By default about the middle of the canvas. */
  zoom(factor: number, anchor?: ScreenPoint): void;
  pan(by: ScreenPoint): void;
  reveal(cell: Cell): void;
  /** Stops turning the board to fit. */
  keepUpright(): void;
}

const SMALL_CELL = 30;

/** Of the board on screen. The start dialog, which lies over it, has no other way to know. */
const turned = signal(false);

/** Names a gravity by the way that tiles slide on screen. */
export function gravityAsSeen(gravity: Gravity): Message {
  const seen = turned.value ? turnGravity(gravity) : gravity;
  return message("link.gravityIs", { gravity: gravityName(seen) });
}

export function createCamera(grid: Grid): Camera {
  let mayTurn = true;
  let fitted = fitLayout(grid, { width: 0, height: 0 }, 1);
  // Not rounded as the layout's is, or a slow pinch would never add up to a pixel.
  let wanted = fitted.cell;
  const layout = signal(fitted);
  const zoomable = signal(false);

  function refit(size: Size): void {
    fitted = layout.value = fitLayout(grid, size, devicePixelRatio, mayTurn);
    wanted = fitted.cell;
    turned.value = fitted.turned;
    zoomable.value = fitted.cell < SMALL_CELL;
  }

  return {
    layout,
    zoomable,
    resize(size): void {
      const same = size.width === fitted.size.width && size.height === fitted.size.height;
      if (!same || fitted.density !== devicePixelRatio) refit(size);
    },
    zoom(factor, anchor = { x: fitted.size.width / 2, y: fitted.size.height / 2 }): void {
      if (!zoomable.peek()) return;
      wanted = clamp(wanted * factor, fitted.cell, LARGEST_CELL);
      layout.value = zoomed(layout.peek(), wanted, anchor);
    },
    pan(by): void {
      layout.value = panned(layout.peek(), by);
    },
    reveal(cell): void {
      layout.value = revealing(layout.peek(), cell);
    },
    keepUpright(): void {
      mayTurn = false;
      if (fitted.turned) refit(fitted.size);
    },
  };
}
