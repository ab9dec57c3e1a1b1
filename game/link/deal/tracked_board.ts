/** A game being simulated that knows each tile by its origin, the spot where it began. */
import { copyGrid, EMPTY, type Grid, type Pair, type Spot, tileSpots } from "../board/grid.ts";
import { type OnSlide, removePair, type Slope } from "../board/settle.ts";
import { flip, type Masks } from "./masks.ts";
import { uncovered } from "../board/covers.ts";

export interface TrackedBoard {
  grid: Grid;
  slope: Slope;
  /** By spot, the origin of the tile there. */
  origins: Spot[];
  /** By origin, where the tile is now. */
  spots: Spot[];
  /** The origins of the tiles that remain, iced or not, in no order. */
  left: Spot[];
  /** By origin, the place in `left`. */
  places: number[];
  line: Pair[];
  /** The origins of the tiles of each match of `line`. */
  couples: Pair[];
  /** Once they are set, they are kept up to date. */
  masks: Masks | undefined;
  onSlide: OnSlide;
  onGiveWay(spot: Spot): void;
}

export function trackBoard(start: Grid, slope: Slope): TrackedBoard {
  const left = tileSpots(uncovered(start));
  const origins = new Array<Spot>(start.cells.length).fill(0);
  const places = origins.slice();
  for (let place = 0; place < left.length; place++) {
    origins[left[place]] = left[place];
    places[left[place]] = place;
  }
  const spots = origins.slice();
  const tracked: TrackedBoard = {
    grid: copyGrid(start),
    slope,
    origins,
    spots,
    left,
    places,
    line: [],
    couples: [],
    masks: undefined,
    onSlide(from, to): void {
      spots[origins[to] = origins[from]] = to;
      flip(tracked.masks, from);
      flip(tracked.masks, to);
    },
    onGiveWay(spot): void {
      if (tracked.grid.cells[spot] === EMPTY) flip(tracked.masks, spot);
    },
  };
  return tracked;
}

export function take(tracked: TrackedBoard, pair: Pair): void {
  const couple: Pair = [tracked.origins[pair[0]], tracked.origins[pair[1]]];
  forget(tracked, couple[0]);
  forget(tracked, couple[1]);
  tracked.line.push(pair);
  tracked.couples.push(couple);
  flip(tracked.masks, pair[0]);
  flip(tracked.masks, pair[1]);
  removePair(tracked.grid, tracked.slope, pair, tracked.onSlide, tracked.onGiveWay);
}

function forget({ left, places }: TrackedBoard, origin: Spot): void {
  const last = left.pop()!;
  if (last !== origin) left[places[last] = places[origin]] = last;
}
