/** A game being simulated that remembers where each tile began, so that its deal can be mended. */
import { copyGrid, type Grid, type Pair, type Spot, spotsByFace } from "./grid.ts";
import { type OnSlide, removePair, type Slope } from "./settle.ts";

export interface Table {
  /** The board as it began, with every change of face since. */
  deal: Grid;
  grid: Grid;
  slope: Slope;
  /** Where the tile on each spot began. */
  origins: Uint16Array;
  /** The spots of the tiles that remain. */
  byFace: Spot[][];
  line: Pair[];
  /** Where the tiles of each match of `line` began. */
  couples: Pair[];
  follow: OnSlide;
}

export function layTable(deal: Grid, slope: Slope): Table {
  const grid = copyGrid(deal);
  const origins = new Uint16Array(grid.cells.length);
  for (let spot = 0; spot < origins.length; spot++) origins[spot] = spot;
  const byFace = spotsByFace(grid);
  function follow(from: Spot, to: Spot): void {
    origins[to] = origins[from];
    replace(byFace[grid.cells[to]], from, to);
  }
  return { deal: copyGrid(deal), grid, slope, origins, byFace, line: [], couples: [], follow };
}

export function take(table: Table, pair: Pair): void {
  const { grid, origins } = table;
  for (const spot of pair) {
    const spots = table.byFace[grid.cells[spot]];
    replace(spots, spot, spots[spots.length - 1]);
    spots.pop();
  }
  table.line.push(pair);
  table.couples.push([origins[pair[0]], origins[pair[1]]]);
  removePair(grid, table.slope, pair, table.follow);
}

/** The matches made so far stay legal, since no path depends on the faces that it passes. */
export function swapFaces({ deal, grid, origins, byFace }: Table, a: Spot, b: Spot): void {
  const [one, other] = [grid.cells[a], grid.cells[b]];
  replace(byFace[one], a, b);
  replace(byFace[other], b, a);
  deal.cells[origins[a]] = grid.cells[a] = other;
  deal.cells[origins[b]] = grid.cells[b] = one;
}

function replace(spots: Spot[], old: Spot, spot: Spot): void {
  let index = 0;
  while (spots[index] !== old) index++;
  spots[index] = spot;
}
