/** The seven pieces, and the kicks of the Super Rotation System. Here y points up. */

export const KINDS = ["I", "J", "L", "O", "S", "T", "Z"] as const;
export type Kind = typeof KINDS[number];

export type Point = readonly [x: number, y: number];

export interface Piece {
  kind: Kind;
  /** Quarter turns clockwise from the way it appears, 0 to 3. */
  turn: number;
  /** The bottom left of the square that it turns in. Row 0 is on the floor. */
  x: number;
  y: number;
}

export const CELLS_PER_PIECE = 4;

const DRAWINGS: Record<Kind, string[]> = {
  I: ["....", "####", "....", "...."],
  J: ["#..", "###", "..."],
  L: ["..#", "###", "..."],
  O: ["##", "##"],
  S: [".##", "##.", "..."],
  T: [".#.", "###", "..."],
  Z: ["##.", ".##", "..."],
};

function turnsOf(drawing: string[]): Point[][] {
  const last = drawing.length - 1;
  const turns = [
    drawing.flatMap((row, down) =>
      [...row].flatMap((cell, x): Point[] => cell === "#" ? [[x, last - down]] : [])
    ),
  ];
  while (turns.length < 4) turns.push(turns.at(-1)!.map(([x, y]) => [y, last - x]));
  return turns;
}

/** The cells of each piece within its square, by turn. */
export const SHAPES = Object.fromEntries(
  KINDS.map((kind) => [kind, turnsOf(DRAWINGS[kind])]),
) as Record<Kind, Point[][]>;

/** The shifts that a clockwise turn tries, in order, by the turn that it starts from. */
const KICKS: Point[][] = [
  [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
  [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
  [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
  [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
];
const I_KICKS: Point[][] = [
  [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
  [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
  [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
  [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
];

/** The shifts that a half turn of any piece tries. The Super Rotation System has none. */
const FLIP_KICKS: Point[][] = [
  [[0, 0], [0, 1], [1, 1], [-1, 1], [1, 0], [-1, 0]],
  [[0, 0], [1, 0], [1, 2], [1, 1], [0, 2], [0, 1]],
  [[0, 0], [0, -1], [-1, -1], [1, -1], [-1, 0], [1, 0]],
  [[0, 0], [-1, 0], [-1, 2], [-1, 1], [0, 2], [0, 1]],
];

export const HALF_TURN = 2;

/** In quarter turns clockwise. */
export type Direction = 1 | -1 | typeof HALF_TURN;

export function turnAfter(turn: number, direction: Direction): number {
  return (turn + direction + 4) % 4;
}

export function kicksOf(kind: Kind, turn: number, direction: Direction): Point[] {
  if (direction === HALF_TURN) return FLIP_KICKS[turn];
  const table = kind === "I" ? I_KICKS : KICKS;
  // Turning back tries the opposite of each shift.
  return direction === 1 ? table[turn] : table[turnAfter(turn, -1)].map(([x, y]) => [-x, -y]);
}

export function cellsOf({ kind, turn, x, y }: Piece): Point[] {
  return SHAPES[kind][turn].map(([right, up]) => [x + right, y + up]);
}

export function bottomOf(piece: Piece): number {
  return Math.min(...cellsOf(piece).map(([, y]) => y));
}

/** A new piece: just above the field, flat side down, centred, rounding left. */
export function spawn(kind: Kind, [width, height]: readonly [number, number]): Piece {
  const piece = { kind, turn: 0, x: Math.floor((width - DRAWINGS[kind].length) / 2), y: 0 };
  return { ...piece, y: height - bottomOf(piece) };
}
