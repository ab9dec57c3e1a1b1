/** Finds an order in which the tiles of a tiling can really be played. */
import { KINDS } from "../../field/pieces.ts";
import type { Packed } from "../packed.ts";
import { type Placement, placementsOf } from "../placements.ts";
import type { Puzzle } from "../positions.ts";
import type { Tile } from "./tiles.ts";
import type { Work } from "./tilings.ts";

/** Gives the function that makes a plan of a tiling of `count` tiles, if there is one. */
export function createOrdering(
  { level, options: { hold, flip }, supply }: Puzzle,
  field: Packed,
  count: number,
  work: Work,
): (tiles: Tile[]) => Placement[] | undefined {
  const full = (1 << level.size[0]) - 1;
  const queue = Array.from({ length: count + 1 }, (_, index) => KINDS.indexOf(supply(index)!));
  // Full rows stay here, so that the others keep their numbers.
  const rows = [...field];
  // By the set of tiles placed, which decides the field and the spare piece too.
  const seenInRound = new Int32Array(1 << count);
  let round = 0;

  function toggle(tile: Tile): void {
    for (let y = 0; y < tile.rows.length; y++) rows[tile.rows[y]] ^= tile.columns[y];
  }

  /** Whether the rows that it skips have gone, and it has something to rest on. */
  function canRest(tile: Tile): boolean {
    for (let y = 0; tile.skipped >> y; y++) {
      if (tile.skipped >> y & 1 && rows[y] !== full) return false;
    }
    for (let y = 0; y < tile.rows.length; y++) {
      let below = tile.rows[y] - 1;
      while (below >= 0 && rows[below] === full) below--;
      if (below < 0 || rows[below] & tile.columns[y]) return true;
    }
    return false;
  }

  function reach({ outline, x, rows: [lowest] }: Tile): Placement | undefined {
    const y = rows.slice(0, lowest).filter((row) => row !== full).length;
    const stack = rows.filter((row) => row !== full && row !== 0);
    const places = placementsOf(outline.kind, stack, level.size, flip);
    work.steps += places.length;
    return places.find((at) => at.x === x && at.y === y && at.outline.turn === outline.turn);
  }

  /** The rest of a plan. Unless `exact`, a piece may pass through the stack. */
  function planFrom(
    tiles: Tile[],
    exact: boolean,
    placed: number,
    depth: number,
    spare: number,
  ): Placement[] | undefined {
    if (depth === count) return [];
    if (seenInRound[placed] === round) return;
    seenInRound[placed] = round;
    work.steps++;
    const next = queue[depth + 1];
    for (let index = 0; index < count; index++) {
      const tile = tiles[index];
      const isDue = tile.kind === spare || (hold && tile.kind === next);
      if (!isDue || placed >> index & 1 || !canRest(tile)) continue;
      const placement = exact ? reach(tile) : undefined;
      if (exact && !placement) continue;
      toggle(tile);
      const kept = tile.kind === spare ? next : spare;
      const plan = planFrom(tiles, exact, placed | 1 << index, depth + 1, kept);
      toggle(tile);
      if (plan) return placement ? [placement, ...plan] : plan;
    }
  }

  function search(tiles: Tile[], exact: boolean): Placement[] | undefined {
    round++;
    return planFrom(tiles, exact, 0, 0, queue[0]);
  }
  // Moving pieces is the costly part, and nearly every tiling fails without it.
  return (tiles) => search(tiles, false) && search(tiles, true);
}
