/** Which faces the `?` cells of a board take, and whether a deal or a shuffle fits. */
import { type Message, message } from "../../core/message.ts";
import { type Random, shuffled } from "../../core/random.ts";
import { DEALT, EMPTY, type Grid, gridOf, isTile, markAt, spotAt, WALL } from "../board/grid.ts";
import { uncovered } from "../board/covers.ts";
import { FACES } from "../board/marks.ts";
import { type Matching, missingPartners, partnerOf } from "../board/matching.ts";

/** What a deal holds: `partners`, `pairs` of every kind, and one more pair of `extra` kinds. */
export interface Supply {
  matching: Matching;
  /** The faces that the fixed ones lack. */
  partners: number[];
  kinds: number;
  pairs: number;
  extra: number;
}

export function supplyOf(grid: Grid, kinds: number): Supply {
  const { matching } = grid;
  const counts = tally(uncovered(grid).cells);
  const partners = missingPartners(matching, counts);
  const rest = (counts[DEALT] - partners.length) / 2;
  return { matching, partners, kinds, pairs: Math.floor(rest / kinds), extra: rest % kinds };
}

/** One face for each `?`, in no useful order. `favoured` kinds get the extra pairs first. */
export function drawFaces(
  { matching, partners, kinds, pairs, extra }: Supply,
  random: Random,
  favoured?: (face: number) => boolean,
): number[] {
  const faces = [...partners];
  const everyKind: number[] = [];
  for (let face = 1; face <= kinds; face++) everyKind.push(face);
  const order = shuffled(random, everyKind);
  if (favoured) order.sort((one, other) => Number(favoured(other)) - Number(favoured(one)));
  order.forEach((face, index) => {
    for (let left = index < extra ? pairs + 1 : pairs; left > 0; left--) {
      faces.push(face, partnerOf(matching, face));
    }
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

/** As `tally`, but faces that can stand in for each other count as the first of them. */
export function tallyKinds({ kind }: Matching, values: readonly number[] | Uint8Array): number[] {
  return tally(values.map((value) => kind[value]));
}

/** Why `rows` is no deal of a board, or nothing if it is one. */
export function dealFault(board: Grid, kinds: number, rows: string[]): Message | undefined {
  if (!isRedrawn(board, rows, (value) => value === DEALT)) return message("link.dealShape");

  const { matching, partners, pairs } = supplyOf(board, kinds);
  const { cells } = uncovered(board);
  const counts = tally(gridOf(rows).cells.filter((_, spot) => cells[spot] === DEALT));
  for (const face of partners) counts[face]--;
  for (let face = 1; face <= kinds; face++) {
    const partner = partnerOf(matching, face);
    const dealt = counts[face] > (partner === face ? 2 : 1) * pairs ? pairs + 1 : pairs;
    counts[face] -= dealt;
    counts[partner] -= dealt;
  }
  if (counts.some((count) => count !== 0)) return message("link.dealFaces", { kinds });
}

/** Whether `rows` holds the same tiles as a grid, on the same cells. */
export function isShuffleOf(grid: Grid, rows: string[]): boolean {
  const counts = tally(gridOf(rows).cells);
  return isRedrawn(grid, rows, isTile) &&
    tally(uncovered(grid).cells).every((count, face) => count === counts[face]);
}

/** Whether `rows` is a grid's own, but for having some face on each cell that `mayChange`. */
function isRedrawn(grid: Grid, rows: string[], mayChange: (value: number) => boolean): boolean {
  const { cells } = uncovered(grid);
  return rows.length === grid.height &&
    rows.every((text, row) =>
      text.length === grid.width && [...text].every((mark, column) => {
        const spot = spotAt(grid, column, row);
        return mayChange(cells[spot]) ? FACES.includes(mark) : mark === markAt(grid, spot);
      })
    );
}
