/** The characters that a board's rows are written in. */

export const EMPTY_MARK = ".";
export const WALL_MARK = "#";
/** A tile whose face is dealt at random. */
export const DEALT_MARK = "?";
export const FACES = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/** The most columns, and the most rows, of a board. */
export const MAX_SIDE = 64;

function isTileMark(mark: string): boolean {
  return mark !== EMPTY_MARK && mark !== WALL_MARK;
}

export function countTiles(rows: readonly string[]): number {
  return [...rows.join("")].filter(isTileMark).length;
}

/** Whether a board has tiles whose faces a deal decides. */
export function isDealt(rows: readonly string[]): boolean {
  return rows.some((row) => row.includes(DEALT_MARK));
}
