/**
 * Every place where a piece can come to rest, found a whole row of columns at a time.
 *
 * Gravity and the lock delay take nothing away: any number of moves can share one step, and gravity
 * does only what a soft drop can. So slides, turns and soft drops reach just what the rules reach.
 */
import { COLUMNS, type Packed } from "./packed.ts";
import {
  type Direction,
  HALF_TURN,
  kicksOf,
  type Kind,
  KINDS,
  type Piece,
  type Point,
  SHAPES,
  spawn,
  turnAfter,
} from "../field/pieces.ts";

/** One turn of a piece, measured from its lowest row and its leftmost column. */
export interface Outline {
  kind: Kind;
  turn: number;
  cells: Point[];
  width: number;
  /** Where that corner lies in the piece's square. */
  corner: Point;
  /** The same for turns that cover the same cells, as an S does upside down. */
  look: string;
}

export interface Placement {
  outline: Outline;
  x: number;
  y: number;
  /** Whether it lies under something, where only a slide or a spin can take it. */
  tucked: boolean;
  /** Whether a turn can be the move that brings it there. Only told of a T. */
  turnedIn?: boolean;
}

function outlineOf(kind: Kind, turn: number): Outline {
  const shape = SHAPES[kind][turn];
  const [left, bottom] = [0, 1].map((axis) => Math.min(...shape.map((cell) => cell[axis])));
  const cells = shape.map(([x, y]): Point => [x - left, y - bottom]);
  const width = Math.max(...cells.map(([x]) => x)) + 1;
  return { kind, turn, cells, width, corner: [left, bottom], look: cells.toSorted().join(" ") };
}

interface Turn {
  outline: Outline;
  /** The first turn with the same look. */
  twin: number;
  /** The turn that each direction leads to, and its kicks from corner to corner. */
  exits: { turn: number; kicks: Point[] }[];
}

function turnsOf(kind: Kind, directions: Direction[]): Turn[] {
  const outlines = SHAPES[kind].map((_, turn) => outlineOf(kind, turn));
  return outlines.map((outline) => ({
    outline,
    twin: outlines.findIndex(({ look }) => look === outline.look),
    exits: directions.map((direction) => {
      const { turn, corner } = outlines[turnAfter(outline.turn, direction)];
      const kicks = kicksOf(kind, outline.turn, direction).map(([x, y]): Point => [
        x + corner[0] - outline.corner[0],
        y + corner[1] - outline.corner[1],
      ]);
      return { turn, kicks };
    }),
  }));
}

const TURNS = new Map(KINDS.map((kind) => [kind, turnsOf(kind, [1, -1])]));
const TURNS_WITH_FLIP = new Map(KINDS.map((kind) => [kind, turnsOf(kind, [1, -1, HALF_TURN])]));

/** The different ways that a piece can lie. */
export function outlinesOf(kind: Kind): Outline[] {
  return TURNS.get(kind)!.flatMap(({ outline, twin }) => twin === outline.turn ? outline : []);
}

// Columns by `4 * row + turn`. They are kept between calls, as a search makes millions.
const free = new Int32Array(4 * 48);
const reached = new Int32Array(free.length);
const explored = new Int32Array(free.length);
const turnedInto = new Int32Array(free.length);

export function placementsOf(
  kind: Kind,
  rows: Packed,
  size: [number, number],
  flip = false,
): Placement[] {
  const turns = (flip ? TURNS_WITH_FLIP : TURNS).get(kind)!;
  const [width, height] = size;
  // With room to turn above the stack, every column and turn just over it can be reached.
  const roomy = rows.length + 4 <= height;
  const top = roomy ? rows.length + 2 : height + 4;
  markFree(kind, rows, width, top);
  reached.fill(0, 0, 4 * top + 4);
  explored.fill(0, 0, 4 * top + 4);
  turnedInto.fill(0, 0, 4 * top + 4);
  if (roomy) reached.set(free.subarray(4 * top, 4 * top + 4), 4 * top);
  else reached[4 * height] = 1 << spawn(kind, size).x;
  for (let y = top; y >= 0;) y = exploreRow(turns, y, top);
  return restingPlaces(kind, top);
}

export function pieceAt({ outline: { kind, turn, corner }, x, y }: Placement): Piece {
  return { kind, turn, x: x - corner[0], y: y - corner[1] };
}

/** The rows once a piece has locked and full rows have gone, and how many those were. */
export function afterPlacing(
  before: Packed,
  { outline, x, y }: Placement,
  width: number,
): { rows: Packed; lines: number } {
  const rows = before.slice();
  for (const cell of outline.cells) {
    while (rows.length <= y + cell[1]) rows.push(0);
    rows[y + cell[1]] |= 1 << (x + cell[0]);
  }
  const full = (1 << width) - 1;
  let kept = 0;
  for (const row of rows) if ((row & COLUMNS) !== full) rows[kept++] = row;
  const lines = rows.length - kept;
  while (kept > 0 && rows[kept - 1] === 0) kept--;
  if (kept < rows.length) rows.length = kept;
  return { rows, lines };
}

function markFree(kind: Kind, rows: Packed, width: number, top: number): void {
  for (const { outline } of TURNS.get(kind)!) {
    const inside = (1 << (width - outline.width + 1)) - 1;
    for (let y = 0; y <= top; y++) {
      let blocked = 0;
      for (const cell of outline.cells) {
        if (y + cell[1] < rows.length) blocked |= rows[y + cell[1]] >>> cell[0];
      }
      free[4 * y + outline.turn] = inside & ~blocked;
    }
  }
}

/** Follows every move out of a row's new places, and gives the highest row left to explore. */
function exploreRow(turns: Turn[], y: number, top: number): number {
  let next = y - 1;
  for (const { outline, exits } of turns) {
    const at = 4 * y + outline.turn;
    if (reached[at] === explored[at]) continue;
    reached[at] = spread(reached[at], free[at]);
    const fresh = reached[at] & ~explored[at];
    explored[at] = reached[at];
    if (y > 0) reached[at - 4] |= fresh & free[at - 4];
    for (const { turn, kicks } of exits) {
      let waiting = fresh;
      for (let kick = 0; kick < kicks.length && waiting !== 0; kick++) {
        const right = kicks[kick][0];
        const row = y + kicks[kick][1];
        if (row < 0) continue;
        const fitting = shift(waiting, right) & free[4 * Math.min(row, top) + turn];
        waiting &= ~shift(fitting, -right);
        if (row > top) continue;
        turnedInto[4 * row + turn] |= fitting;
        if ((fitting & ~reached[4 * row + turn]) === 0) continue;
        reached[4 * row + turn] |= fitting;
        next = Math.max(next, row);
      }
    }
  }
  return next;
}

function restingPlaces(kind: Kind, top: number): Placement[] {
  const turns = TURNS.get(kind)!;
  const placements: Placement[] = [];
  for (const { outline: { turn }, twin } of turns) {
    for (let y = 0; y <= top; y++) reached[4 * y + twin] |= reached[4 * y + turn];
  }
  for (const { outline, twin } of turns) {
    if (twin !== outline.turn) continue;
    let underSky = COLUMNS;
    for (let y = top; y >= 0; y--) {
      const at = 4 * y + twin;
      underSky &= free[at];
      for (let left = reached[at] & ~(y > 0 ? free[at - 4] : 0); left !== 0; left &= left - 1) {
        const column = left & -left;
        const x = 31 - Math.clz32(column);
        const turnedIn = kind === "T" && (turnedInto[at] & column) !== 0;
        placements.push({ outline, x, y, tucked: !(underSky & column), turnedIn });
      }
    }
  }
  return placements;
}

function spread(columns: number, room: number): number {
  for (;;) {
    const wider = (columns | columns << 1 | columns >>> 1) & room;
    if (wider === columns) return columns;
    columns = wider;
  }
}

function shift(columns: number, right: number): number {
  return right >= 0 ? columns << right : columns >>> -right;
}
