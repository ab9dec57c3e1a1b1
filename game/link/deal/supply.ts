/** Which faces the `?` cells of a board take, and whether a deal or a shuffle fits. */
import { type Message, message } from "../../core/message.ts";
import { type Random, shuffled } from "../../core/random.ts";
import { DEALT, EMPTY, type Grid, gridOf, isTile, WALL } from "../board/grid.ts";

/** What a deal holds: `partners`, `pairs` of every kind, and one more pair of `extra` kinds. */
export interface Supply {
  /** The fixed faces that occur an odd number of times. */
  partners: number[];
  kinds: number;
  pairs: number;
  extra: number;
}

export function supplyOf(grid: Grid, kinds: number): Supply {
  const counts = tally(grid.cells);
  const partners: number[] = [];
  for (let face = 1; face < DEALT; face++) if (counts[face] % 2 === 1) partners.push(face);
  const rest = (counts[DEALT] - partners.length) / 2;
  return { partners, kinds, pairs: Math.floor(rest / kinds), extra: rest % kinds };
}

/** One face for each `?`, in no useful order. `favoured` kinds get the extra pairs first. */
export function drawFaces(
  { partners, kinds, pairs, extra }: Supply,
  random: Random,
  favoured?: (face: number) => boolean,
): number[] {
  const faces = [...partners];
  const everyKind: number[] = [];
  for (let face = 1; face <= kinds; face++) everyKind.push(face);
  const order = shuffled(random, everyKind);
  if (favoured) order.sort((one, other) => Number(favoured(other)) - Number(favoured(one)));
  order.forEach((face, index) => {
    for (let left = index < extra ? pairs + 1 : pairs; left > 0; left--) faces.push(face, face);
  });
  return faces;
}

const NO_TILES = Array.from({ length: WALL + 1 }, () => 0);

/** How many tiles of each value a list holds. */
export function tally(values: ArrayLike<number>): number[] {
  const counts = NO_TILES.slice();
  for (let index = 0; index < values.length; index++) counts[values[index]]++;
  counts[EMPTY] = counts[WALL] = 0;
  return counts;
}

/** Why `rows` is no deal of a board, or nothing if it is one. */
export function dealFault(board: Grid, kinds: number, rows: string[]): Message | undefined {
  const deal = gridOf(rows);
  const fits = (value: number, spot: number): boolean =>
    value === DEALT ? hasFace(deal.cells[spot]) : value === deal.cells[spot];
  if (!isSized(rows, board) || !board.cells.every(fits)) return message("link.dealShape");

  const { partners, pairs } = supplyOf(board, kinds);
  const counts = tally(deal.cells.filter((_, spot) => board.cells[spot] === DEALT));
  for (const face of partners) counts[face]--;
  const even = counts.every((count, face) =>
    face >= 1 && face <= kinds ? count === 2 * pairs || count === 2 * pairs + 2 : count === 0
  );
  if (!even) return message("link.dealFaces", { kinds });
}

/** Whether `rows` holds the same tiles as a grid, on the same cells. */
export function isShuffleOf(grid: Grid, rows: string[]): boolean {
  const { cells } = gridOf(rows);
  const counts = tally(cells);
  return isSized(rows, grid) &&
    grid.cells.every((value, spot) =>
      isTile(value) ? hasFace(cells[spot]) : value === cells[spot]
    ) &&
    tally(grid.cells).every((count, face) => count === counts[face]);
}

function isSized(rows: string[], { width, height }: Grid): boolean {
  return rows.length === height && rows.every((row) => row.length === width);
}

function hasFace(value: number): boolean {
  return isTile(value) && value !== DEALT;
}
