/** Gives a board's cells the shape that the level's own faces need. */
import { clamp } from "../../../core/clamp.ts";
import type { Size } from "../../../ui/canvas/stage.ts";
import { pictureOf } from "../../faces.ts";
import type { Face } from "../../types.ts";
import { cellsFor } from "../../word_fit.ts";
import { confined, type Fitting, LARGEST_CELL, NARROW_MARGIN, snapped } from "../layout.ts";

interface CellFit {
  /** Never too small to be read, so it may be larger than the room that it was given. */
  cell: Size;
  /** How many times over the least readable cell fits that room. Under 1, it does not. */
  ease: number;
}

export interface WordFitting extends Fitting {
  /** For a card or a PNG: a cell as it is played, and the zoom at which it fits `room`. */
  miniature(room: Size): { cell: Size; zoom: number };
}

const USUAL_CELL = 56;
const LARGEST_PICTURE = 168;
/** Words gain nothing from a cell more than this many times the least. */
const MOST_EASE = 2.1;
/** With less, a board is worth turning. */
const ENOUGH_EASE = 1.25;
/** A cell no longer than this for its height is made square, where that can be read. */
const NEARLY_SQUARE = 1.25;
/** How much narrower than its words need a cell may be made: what a 320 px phone lacks. */
const NARROWING = 1.14;
const WIDEST_MARGIN = 48;

export function wordFitting(faces: readonly Face[]): WordFitting {
  const cells = cellsFor(faces);
  const hasPictures = faces.some(pictureOf);
  const largest = hasPictures ? LARGEST_PICTURE : LARGEST_CELL;
  const isSquare = cells.at(-1)!.width <= NEARLY_SQUARE * cells.at(-1)!.height;
  /** The height that looks best, as a share of the width. */
  const shape = isSquare || hasPictures ? 1 : 0.78;

  /** `room` is what each cell could have. */
  function fitCell(room: Size): CellFit {
    const easeOf = ({ width, height }: Size): number =>
      Math.min(room.width / width, room.height / height, MOST_EASE);
    const easiest = cells.reduce((best, cell) => easeOf(cell) >= easeOf(best) ? cell : best);
    const ease = easeOf(easiest);
    if (ease < 1) return { cell: leastCell(room), ease };
    // A small tile stays square where it can, for the finger's sake.
    const wanted = Math.max(room.width * shape, Math.min(room.width, USUAL_CELL));
    const side = Math.min(largest, wanted, room.height);
    // Pictures fill a square best, so the words beside them wrap sooner and grow less.
    const least = hasPictures && cells.find((cell) => easeOf(cell) >= ENOUGH_EASE) || easiest;
    const grown = isSquare ? 1 : hasPictures ? Math.min(ease, ENOUGH_EASE) : ease;
    const cell = {
      width: Math.max(least.width * grown, Math.min(room.width, side / shape)),
      height: Math.max(least.height * grown, side),
    };
    return { cell, ease };
  }

  /** Narrowed letters are better than a board that is dragged, and one way better than two. */
  function leastCell(room: Size): Size {
    const fitting = cells.findLast(({ width }) => width <= room.width * (isSquare ? 1 : NARROWING));
    const least = fitting ?? cells.find(({ height }) => height <= room.height) ?? cells[0];
    const width = fitting ? Math.min(room.width, Math.max(least.width, largest)) : least.width;
    return { width, height: Math.max(least.height, Math.min(room.height, width * shape)) };
  }

  function fitBoard(board: Size, size: Size, turned: boolean, margin = NARROW_MARGIN): CellFit {
    const [columns, rows] = turned ? [board.height, board.width] : [board.width, board.height];
    return fitCell({
      width: (size.width - 2 * margin) / columns,
      height: (size.height - 2 * margin) / rows,
    });
  }

  return {
    miniature(room) {
      const at = (zoom: number): CellFit =>
        fitCell({ width: room.width / zoom, height: room.height / zoom });
      const usual = Math.min(room.width, room.height) / USUAL_CELL;
      const zoom = usual * Math.min(1, at(usual).ease / ENOUGH_EASE);
      return { cell: at(zoom).cell, zoom };
    },
    fitsBetterTurned(board, size): boolean {
      const [upright, turned] = [false, true].map((turn) => fitBoard(board, size, turn).ease);
      return upright < 1 && turned >= 1 || upright < ENOUGH_EASE && turned > upright * 1.15;
    },
    fitLayout(board, size, density, turned) {
      // A large screen has room to spare for the paths round the outside.
      const spare = Math.min(size.width, size.height) - 400;
      const roomy = fitBoard(board, size, turned, clamp(spare / 6, NARROW_MARGIN, WIDEST_MARGIN));
      const { cell } = roomy.ease >= ENOUGH_EASE ? roomy : fitBoard(board, size, turned);
      const scale = snapped(cell.height, density);
      const aspect = snapped(cell.width, density) / scale;
      // What does not fit starts at its top left.
      const x = NARROW_MARGIN + (turned ? board.height * scale * aspect : 0);
      const origin = { x, y: NARROW_MARGIN };
      return confined({ board, size, density, turned, scale, aspect, yUp: false, origin });
    },
  };
}
