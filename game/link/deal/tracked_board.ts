/** A game being simulated that knows each tile by its origin, the spot where it began. */
import { copyGrid, type Grid, type Pair, type Spot, tileSpots } from "../board/grid.ts";
import { type OnSlide, removePair, type Slope } from "../board/settle.ts";
import { uncovered } from "../board/covers.ts";

export interface TrackedBoard {
  grid: Grid;
  slope: Slope;
  /** By spot, the origin of the tile there. */
  origins: Spot[];
  /** By origin, where the tile is now. */
  spots: Spot[];
  /** The origins of the tiles that remain, iced or not, in no order; and by origin, the place in that list. */
  left: Spot[];
  places: number[];
  line: Pair[];
  /** The origins of the tiles of each match of `line`. */
  couples: Pair[];
  follow: OnSlide;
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
  function follow(from: Spot, to: Spot): void {
    spots[origins[to] = origins[from]] = to;
  }
  const grid = copyGrid(start);
  return { grid, slope, origins, spots, left, places, line: [], couples: [], follow };
}

export function take(tracked: TrackedBoard, pair: Pair): void {
  const couple: Pair = [tracked.origins[pair[0]], tracked.origins[pair[1]]];
  forget(tracked, couple[0]);
  forget(tracked, couple[1]);
  tracked.line.push(pair);
  tracked.couples.push(couple);
  removePair(tracked.grid, tracked.slope, pair, tracked.follow);
}

function forget({ left, places }: TrackedBoard, origin: Spot): void {
  const last = left.pop()!;
  if (last !== origin) left[places[last] = places[origin]] = last;
}
