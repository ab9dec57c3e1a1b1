/** The characters that a board's rows are written in. */

export const EMPTY_MARK = ".";
export const WALL_MARK = "#";
/** A wall that goes when a tile beside it is matched. */
export const BRITTLE_MARK = "%";
/** In a level's `covers`. */
export const ICE_MARK = "*";
/** A tile whose face is dealt at random. */
export const DEALT_MARK = "?";
export const FACES = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/** With `pairs`, capitals are first sides and small letters second sides. */
export const MAX_PAIRS = FACES.length / 2;

/** In characters. */
export const MAX_FACE_TEXT = 40;

/** The most hints, and the most shuffles, that a level can give free. */
export const MAX_FREE_HELP = 99;

/** The values of a grid's cells. Faces are the values from 1 to 52. */
export const EMPTY = 0;
export const DEALT = FACES.length + 1;
export const WALL = FACES.length + 2;

/** The most columns, and the most rows, of a board. */
export const MAX_SIDE = 64;

export function isTileMark(mark: string): boolean {
  return mark !== EMPTY_MARK && mark !== WALL_MARK && mark !== BRITTLE_MARK;
}

export function countTiles(rows: readonly string[]): number {
  let count = 0;
  for (const row of rows) for (const mark of row) if (isTileMark(mark)) count++;
  return count;
}

/** Whether a board has tiles whose faces a deal decides. */
export function isDealt(rows: readonly string[]): boolean {
  return rows.some((row) => row.includes(DEALT_MARK));
}
