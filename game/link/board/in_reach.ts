/** Finds all that a path joins to one tile. On a large board that beats testing each other tile. */
import { EMPTY, type Grid, type Spot, WALL } from "./grid.ts";

/** Gives the tiles that `linked` would pass, in no order and some more than once. */
export type ReachFinder = (from: Spot) => Spot[];

/** It sees the grid as it is at each call. */
export function reachFinder({ cells, stride }: Grid): ReachFinder {
  /** By spot, the last sweep whose third segments ran through it. They need not run there again. */
  const swept = new Uint32Array(cells.length);
  let sweep = 0;
  let found: Spot[] = [];

  function lastSegment(corner: Spot, step: number): void {
    let spot = corner + step;
    for (; cells[spot] === EMPTY; spot += step) swept[spot] = sweep;
    if (cells[spot] !== WALL) found.push(spot);
  }

  function middleSegment(corner: Spot, step: number, leg: number): void {
    let spot = corner + step;
    for (; cells[spot] === EMPTY; spot += step) {
      if (swept[spot] === sweep) continue;
      lastSegment(spot, leg);
      lastSegment(spot, -leg);
    }
    if (cells[spot] !== WALL) found.push(spot);
  }

  function firstSegment(from: Spot, step: number, across: number): void {
    let spot = from + step;
    for (; cells[spot] === EMPTY; spot += step) {
      middleSegment(spot, across, step);
      middleSegment(spot, -across, step);
    }
    if (cells[spot] !== WALL) found.push(spot);
  }

  return (from) => {
    found = [];
    sweep++;
    firstSegment(from, 1, stride);
    firstSegment(from, -1, stride);
    sweep++;
    firstSegment(from, stride, 1);
    firstSegment(from, -stride, 1);
    return found;
  };
}
