/** Stacks set pieces into columns and stands the columns side by side, to make a room. */
import { between } from "../../core/generator.ts";
import { type Random, shuffled } from "../../core/random.ts";
import type { RicochetLevel, Thing } from "../things/things.ts";
import { BRACKET, ceiling, foundation, ledge } from "./carpentry.ts";
import { chance, flip, metres, shift } from "./parts.ts";
import { scenery, stand } from "./scenery.ts";
import type { Order, SetPiece } from "./set_piece.ts";

export interface Layout {
  size: RicochetLevel["size"];
  things: Thing[];
}

/** From the ground up. Only a column at the room's side has upper floors, as they hang on it. */
type Column = SetPiece[];

type Brief = Omit<Order, "channel">;

const LEAST_GAP = 1.4;
/** Kept free under the room's top, for its ceiling. */
const HEADROOM = 1.8;

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

function widthOf(column: Column): number {
  return Math.max(...column.map(({ width }) => width));
}

function heightOf(column: Column): number {
  return sum(column.map(({ height }) => height)) + (column.length - 1) * BRACKET;
}

function uprightColumns(
  { random, difficulty }: Brief,
  hero: SetPiece,
  pieces: SetPiece[],
): Column[] {
  const [near, far] = [[hero], shuffled(random, pieces)];
  if (far.length > 2 || (far.length === 2 && chance(random, 0.35))) near.push(far.pop()!);
  return [near, far].map((column) => {
    const isBare = column.length === 1 && (heightOf(column) < 5.5 || chance(random, 0.4));
    return shuffled(random, isBare ? [...column, scenery(random, difficulty)] : column);
  });
}

function wideColumns({ random, difficulty }: Brief, hero: SetPiece, pieces: SetPiece[]): Column[] {
  const columns = shuffled(random, pieces).map((piece) => [piece]);
  if (columns.length > 1 && heightOf(columns.slice(-2).flat()) < 11.5 && chance(random, 0.5)) {
    columns.push(columns.splice(-2).flat());
  }
  if (columns.length === 1 || (columns.length === 2 && chance(random, 0.4))) {
    columns.splice(between(random, 0, columns.length), 0, [scenery(random, difficulty)]);
  }
  const inMiddle = chance(random, pieces.length > 1 ? 0.5 : 0.15);
  columns.splice(inMiddle ? 1 : 0, 0, [hero]);
  // A second storey may only be at a side.
  return columns.flatMap((column, at) =>
    at === 0 || at === columns.length - 1 ? [column] : column.map((piece) => [piece])
  );
}

function sizeFor(random: Random, columns: Column[], upright: boolean): Layout["size"] {
  const across = sum(columns.map(widthOf)) + (columns.length - 1) * (upright ? LEAST_GAP : 2.2);
  const up = Math.max(...columns.map(heightOf)) + HEADROOM;
  if (upright) {
    const width = Math.ceil(Math.max(10, across));
    return [width, Math.ceil(Math.max(up, width * metres(random, 1.6, 1.8)))];
  }
  const width = Math.ceil(Math.max(between(random, 17, 20), across, up * 1.7));
  return [width, Math.ceil(Math.max(up, width / 2))];
}

/** Splits a length into random shares. */
function shares(random: Random, length: number, count: number): number[] {
  const weights = Array.from({ length: count }, () => 0.3 + random());
  return weights.map((weight) => Math.floor(length * weight / sum(weights) * 10) / 10);
}

/** The height of each floor in a column, spread over the `room` that there is. */
function floorsOf(random: Random, column: Column, room: number, isLow: boolean): number[] {
  const spare = room - heightOf(column);
  const gaps = column.length === 1
    ? [isLow ? metres(random, 0, Math.min(spare, 1.5)) : metres(random, spare * 0.3, spare)]
    : shares(random, spare, column.length + 1);
  let floor = gaps[0] < 0.8 ? 0 : gaps[0];
  return column.map(({ height }, at) => {
    const own = floor;
    floor += Math.ceil((height + BRACKET + (gaps[at + 1] ?? 0) * 1.3) * 10) / 10;
    return own;
  });
}

/** Moves the pieces' own things into place. */
export function layOut(order: Brief, pieces: SetPiece[], upright: boolean): Layout {
  const { random } = order;
  const hero = stand(random);
  const columns = (upright ? uprightColumns : wideColumns)(order, hero, pieces);
  const size = sizeFor(random, columns, upright);
  const [width, height] = size;
  const spare = width - sum(columns.map(widthOf)) - (columns.length - 1) * LEAST_GAP;
  const gaps = shares(random, spare, columns.length - 1);
  const heroAt = columns.findIndex((column) => column.includes(hero));
  const things = ceiling(random, width, height, metres(random, 1.3, HEADROOM));
  let left = 0;
  for (const [at, column] of columns.entries()) {
    const isLast = at === columns.length - 1;
    // What stands between the hero and the far side is often kept low, so as not to hide it.
    const isLow = at > 0 && !isLast && chance(random, column[0].steps.length > 0 ? 0.5 : 0.3);
    const floors = floorsOf(random, column, height - HEADROOM, isLow && at !== heroAt);
    for (const [storey, piece] of column.entries()) {
      const floor = floors[storey];
      const hangs = storey > 0 || ((at === 0 || isLast) && floor > 4 && chance(random, 0.2));
      const support = hangs ? ledge(piece.width, floor) : foundation(random, piece.width, floor);
      const built = [...support, ...shift([...piece.things], 0, floor)];
      if (at <= heroAt) flip(built, piece.width);
      things.push(...shift(built, isLast ? width - piece.width : left, 0));
    }
    left += widthOf(column) + LEAST_GAP + gaps[at];
  }
  return { size, things: chance(random, 0.4) ? flip(things, width) : things };
}
