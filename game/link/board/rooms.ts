/** The parts that walls cut a board into. No path and no sliding tile ever leaves its room. */
import { DEALT, EMPTY, type Grid, isTile, type Spot, spotAt, tileSpots, WALL } from "./grid.ts";
import { linked } from "./paths.ts";
import type { Slope } from "./settle.ts";
import { tally } from "../deal/supply.ts";
import { frozenForGood, uncovered } from "./covers.ts";
import { missingPartners } from "./matching.ts";

/** The spots that can be walked to from one, nearest first. They are marked in `visited`. */
export function walkFrom(
  { cells, stride }: Grid,
  start: Spot,
  visited: Uint8Array = new Uint8Array(cells.length),
): Spot[] {
  const spots = [start];
  const steps = [-stride, -1, 1, stride];
  visited[start] = 1;
  for (const spot of spots) {
    for (const step of steps) {
      if (visited[spot + step] || cells[spot + step] === WALL) continue;
      visited[spot + step] = 1;
      spots.push(spot + step);
    }
  }
  return spots;
}

/** The spots of each room, starting with the one that is open to the outside. */
export function roomsOf(grid: Grid): Spot[][] {
  const visited = new Uint8Array(grid.cells.length);
  const rooms = [walkFrom(grid, spotAt(grid, -1, -1), visited)];
  grid.cells.forEach((value, spot) => {
    if (isTile(value) && !visited[spot]) rooms.push(walkFrom(grid, spot, visited));
  });
  return rooms;
}

/** Whether the tiles of a room could pair up among themselves, with the right faces on its `?`s. */
export function pairsUp(grid: Grid, room: Spot[]): boolean {
  const counts = tally(room.map((spot) => grid.cells[spot]));
  const spare = counts[DEALT] - missingPartners(grid.matching, counts).length;
  return spare >= 0 && spare % 2 === 0;
}

/** The tiles that no path would join to another even with all the rest gone, if none ever slid. */
export function outOfReach(grid: Grid): Spot[] {
  const bare = { ...grid, cells: grid.cells.map((value) => value === WALL ? WALL : EMPTY) };
  const tiles = tileSpots(grid);
  const steps = [-grid.stride, -1, 1, grid.stride];
  return tiles.filter((a, index) =>
    !steps.some((step) => isTile(grid.cells[a + step])) &&
    // Starting with the next tile, which is most often near.
    !tiles.some((_, ahead) => ahead > 0 && linked(bare, a, tiles[(index + ahead) % tiles.length]))
  );
}

/** Whether the walls and the ice alone show that a grid cannot be cleared. */
export function isHopeless(covered: Grid, { pulls }: Slope): boolean {
  const grid = uncovered(covered);
  return !roomsOf(grid).every((room) => pairsUp(grid, room)) ||
    (pulls.length === 0 && outOfReach(grid).length + frozenForGood(covered).length > 0);
}
