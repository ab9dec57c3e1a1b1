/** Takes tiles off a grid, and lets gravity move the rest. */
import { type Gravity, lanesOf } from "./gravity.ts";
import { EMPTY, type Grid, isTile, type Pair, type Spot, spotAt, WALL } from "./grid.ts";
import { givesWay, sidesOf } from "./covers.ts";

/** A `Lane`, as spots. */
interface Track {
  start: Spot;
  step: number;
  /** Just past its last cell. */
  end: Spot;
}

/** A gravity, worked out as tracks of spots for the grids of one size. */
export interface Slope {
  /** The tracks of each pull in turn. */
  pulls: Track[][];
  /** By spot, the index in `pulls[0]` of the track that it lies on. */
  trackAt: Uint8Array;
}

export type OnSlide = (from: Spot, to: Spot) => void;

export function slopeOf(grid: Grid, gravity: Gravity): Slope {
  const pulls = lanesOf(gravity, grid.width, grid.height).map((lanes) =>
    lanes.map(({ column, row, across, down, length }): Track => {
      const start = spotAt(grid, column, row);
      const step = down * grid.stride + across | 0;
      return { start, step, end: start + step * length };
    })
  );
  const trackAt = new Uint8Array(grid.cells.length);
  pulls[0]?.forEach(({ start, step, end }, index) => {
    for (let spot = start; spot !== end; spot += step) trackAt[spot] = index;
  });
  return { pulls, trackAt };
}

/** `onGiveWay` hears of the ice that thaws and the walls that break, which is before any slide. */
export function removePair(
  grid: Grid,
  slope: Slope,
  pair: Pair,
  onSlide?: OnSlide,
  onGiveWay?: (spot: Spot) => void,
): void {
  grid.cells[pair[0]] = grid.cells[pair[1]] = EMPTY;
  if (grid.under) {
    for (const spot of [...sidesOf(grid, pair[0]), ...sidesOf(grid, pair[1])]) {
      if (!givesWay(grid, spot)) continue;
      grid.cells[spot] = grid.under[spot];
      grid.settled = false;
      onGiveWay?.(spot);
    }
  }
  if (!grid.settled) return settle(grid, slope, onSlide);
  const one = slope.pulls[0][slope.trackAt[pair[0]]];
  const other = slope.pulls[0][slope.trackAt[pair[1]]];
  if (one === other) return slide(grid.cells, one, onSlide);
  closeGap(grid.cells, one, pair[0], onSlide);
  closeGap(grid.cells, other, pair[1], onSlide);
}

/** As `slide`, but quicker, for a track that was settled until one tile was taken from it. */
function closeGap(cells: Uint8Array, { step, end }: Track, gap: Spot, onSlide?: OnSlide): void {
  for (let spot = gap + step; spot !== end && isTile(cells[spot]); spot += step) {
    cells[spot - step] = cells[spot];
    cells[spot] = EMPTY;
    onSlide?.(spot, spot - step);
  }
}

export function settle(grid: Grid, { pulls }: Slope, onSlide?: OnSlide): void {
  for (const tracks of pulls) for (const track of tracks) slide(grid.cells, track, onSlide);
  // A second pull can open gaps along the first. Those close only after the next match.
  grid.settled = pulls.length === 1;
}

function slide(cells: Uint8Array, { start, step, end }: Track, onSlide?: OnSlide): void {
  for (let spot = start, free = start; spot !== end; spot += step) {
    const value = cells[spot];
    if (value === EMPTY) continue;
    if (value === WALL) free = spot;
    else if (free !== spot) {
      cells[free] = value;
      cells[spot] = EMPTY;
      onSlide?.(spot, free);
    }
    free += step;
  }
}
