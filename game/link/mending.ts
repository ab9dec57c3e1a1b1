/** Plays a shuffle out, and where it sticks, swaps two dealt faces to make a pair. */
import { type Random, randomBelow, shuffled } from "../core/random.ts";
import { DEALT, type Grid, isTile, type Spot, tileSpots } from "./grid.ts";
import { linked } from "./paths.ts";
import { takeWhatMatches } from "./playout.ts";
import { roomsOf, walkFrom } from "./rooms.ts";
import { swapFaces, type Table, take } from "./table.ts";

/** Changes as little as it can. Gives the tiles that it could not clear. */
export function clearLightly(table: Table, board: Grid, random: Random): Spot[] {
  for (;;) {
    takeWhatMatches(table, random);
    const spots = shuffled(random, tileSpots(table.grid));
    if (!forcePair(table, board, spots)) return spots;
  }
}

/**
 * Among many walls, greedy play leaves tiles that cannot reach each other. This clears `order`'s
 * spots from its start, so that what remains stays together. Gives the tiles that it could not clear.
 */
export function clearInOrder(table: Table, board: Grid, order: Spot[]): Spot[] {
  for (;;) {
    const spots = order.filter((spot) => isTile(table.grid.cells[spot]));
    if (!forcePair(table, board, spots)) return spots;
  }
}

/** Every spot that a tile can be on, those farthest from some spot of their room first. */
export function farthestFirst(board: Grid, random: Random): Spot[] {
  return roomsOf(board).flatMap((room) =>
    walkFrom(board, room[randomBelow(random, room.length)]).reverse()
  );
}

/** Matches the first of `spots` that can be given a partner. */
function forcePair(table: Table, board: Grid, spots: Spot[]): boolean {
  const { grid, origins } = table;
  for (const a of spots) {
    const neighbours: Spot[] = [];
    for (const b of spots) {
      if (a === b || !linked(grid, a, b)) continue;
      // Tiles that began side by side would be twins, so they are the last resort.
      const apart = Math.abs(origins[a] - origins[b]);
      if (apart === 1 || apart === grid.stride) neighbours.push(b);
      else if (takeAsPair(table, board, a, b)) return true;
    }
    if (neighbours.some((b) => takeAsPair(table, board, a, b))) return true;
  }
  return false;
}

function takeAsPair(table: Table, board: Grid, a: Spot, b: Spot): boolean {
  const { cells } = table.grid;
  const isDealt = (spot: Spot): boolean => board.cells[table.origins[spot]] === DEALT;
  function copyFace(from: Spot, to: Spot): boolean {
    const twin = table.byFace[cells[from]].find((spot) => spot !== from && isDealt(spot));
    if (twin === undefined || !isDealt(to)) return false;
    swapFaces(table, twin, to);
    return true;
  }
  if (cells[a] !== cells[b] && !copyFace(a, b) && !copyFace(b, a)) return false;
  take(table, [a, b]);
  return true;
}
