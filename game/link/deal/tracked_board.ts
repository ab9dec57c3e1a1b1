/** A game being simulated that knows each tile by its origin, the spot where it began. */
import { copyGrid, type Grid, type Pair, type Spot, tileSpots } from "../board/grid.ts";
import { type OnSlide, removePair, type Slope } from "../board/settle.ts";

export interface Table {
  grid: Grid;
  slope: Slope;
  /** By spot, the origin of the tile there. */
  origins: Spot[];
  /** By origin, where the tile is now. */
  spots: Spot[];
  /** The origins of the tiles that remain, in no order; and by origin, the place in that list. */
  left: Spot[];
  places: number[];
  line: Pair[];
  /** The origins of the tiles of each match of `line`. */
  couples: Pair[];
  follow: OnSlide;
}

export function layTable(start: Grid, slope: Slope): Table {
  const left = tileSpots(start);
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

export function take(table: Table, pair: Pair): void {
  const couple: Pair = [table.origins[pair[0]], table.origins[pair[1]]];
  forget(table, couple[0]);
  forget(table, couple[1]);
  table.line.push(pair);
  table.couples.push(couple);
  removePair(table.grid, table.slope, pair, table.follow);
}

function forget({ left, places }: Table, origin: Spot): void {
  const last = left.pop()!;
  if (last !== origin) left[places[last] = places[origin]] = last;
}
