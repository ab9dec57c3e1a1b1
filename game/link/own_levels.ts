/** Levels made from an author's pairs or faces, with a board and a clock to fit. */
import { DEALT_MARK, EMPTY_MARK, FACES } from "./board/marks.ts";
import { linkLevel } from "./new_level.ts";
import { clockFor } from "./pace.ts";
import type { Face, FacePair, LinkLevel } from "./types.ts";
import { cellsFor, type CellSize, PHONE_ROOM, phoneBoards } from "./word_fit.ts";

/** More than this many pairs on a board are a chore to read. */
export const PAIRS_A_BOARD = 12;
/** Seconds for each match: a word has to be read and recalled, and a face only seen. */
const SECONDS_EACH = { pairs: 15, faces: 8 };
/** A board with fewer tiles is over before it is a game, so its faces come several times. */
const FEWEST_TILES = { pairs: 8, faces: 20 };
const SHORTEST_CLOCK = 60;
const FREE_HINTS = 3;
/** Tiles this much larger than they need be gain nothing by growing further. */
const AMPLE_ZOOM = 1.1;
const SQUARE_ENOUGH = 2 / 3;

/** A level of 1 to 26 pairs, each of which is on its board. */
export function pairsLevel(pairs: FacePair[], fields: Partial<LinkLevel> = {}): LinkLevel {
  const { board, timeLimit } = fitted("pairs", pairs.length, pairs.flat());
  return linkLevel(board, { format: 2, timeLimit, hints: FREE_HINTS, pairs, ...fields });
}

/** A level of 1 to 52 faces, each of which is on its board. */
export function facesLevel(faces: Face[], fields: Partial<LinkLevel> = {}): LinkLevel {
  const { board, timeLimit } = fitted("faces", faces.length, faces);
  const kinds = faces.length;
  return linkLevel(board, { format: 2, timeLimit, hints: FREE_HINTS, kinds, faces, ...fields });
}

/** A list in even parts, in its order: as few as give boards that a phone can show. */
export function pairsByBoard(pairs: FacePair[]): FacePair[][] {
  for (let most = PAIRS_A_BOARD;; most--) {
    const parts = evenParts(pairs, most);
    if (most === 1 || parts.every((part) => part.length * 2 <= roomFor(part.flat()))) return parts;
  }
}

export function facesByBoard(faces: Face[]): Face[][] {
  return evenParts(faces, FACES.length);
}

function evenParts<T>(items: T[], most: number): T[][] {
  const count = Math.ceil(items.length / most);
  const end = (part: number): number => Math.ceil(part * items.length / count);
  return Array.from({ length: count }, (_, part) => items.slice(end(part), end(part + 1)));
}

/** How many tiles with these faces are easy to read and to tap on a phone. */
function roomFor(faces: Face[]): number {
  return Math.max(...phoneBoards(faces).map(({ columns, rows }) => columns * rows));
}

function fitted(
  field: keyof typeof SECONDS_EACH,
  kinds: number,
  faces: Face[],
): Pick<LinkLevel, "board" | "timeLimit"> {
  const once = 2 * Math.max(kinds, 1);
  const copies = Math.min(Math.ceil(FEWEST_TILES[field] / once), roomFor(faces) / once);
  const board = boardOf(once * Math.max(Math.floor(copies), 1), cellsFor(faces));
  const clock = clockFor({ board, timeBonus: 0 }, SECONDS_EACH[field]);
  return { board, timeLimit: Math.max(clock, SHORTEST_CLOCK) };
}

/**
 * A rectangle that a phone can show with one of `cells`, or else comes nearest to that. A full and
 * square one is best: in a long strip, no tile is ever in the way of another.
 */
export function boardOf(tiles: number, cells: CellSize[]): string[] {
  const meritOf = (width: number): number => {
    const height = Math.ceil(tiles / width);
    const zoom = Math.max(
      ...cells.map((cell) =>
        Math.min(PHONE_ROOM.width / width / cell.width, PHONE_ROOM.height / height / cell.height)
      ),
    );
    if (zoom < 1) return zoom - 1;
    const fullness = tiles / (width * height);
    const squareness = Math.min(width / height, height / width, SQUARE_ENOUGH);
    return Math.min(zoom, AMPLE_ZOOM) * fullness * fullness * Math.sqrt(squareness);
  };
  const widths = Array.from({ length: Math.min(tiles, FACES.length) }, (_, index) => index + 1);
  const width = widths.reduce((best, one) => meritOf(one) > meritOf(best) ? one : best);
  const rows = Array<string>(Math.floor(tiles / width)).fill(DEALT_MARK.repeat(width));
  return tiles % width ? [...rows, centred(tiles % width, width)] : rows;
}

function centred(tiles: number, width: number): string {
  const margin = Math.floor((width - tiles) / 2);
  const half = DEALT_MARK.repeat(tiles / 2);
  // An even number of tiles is centred in an odd row by a gap in the middle.
  const run = width % 2 > tiles % 2 ? half + EMPTY_MARK + half : DEALT_MARK.repeat(tiles);
  return (EMPTY_MARK.repeat(margin) + run).padEnd(width, EMPTY_MARK);
}
