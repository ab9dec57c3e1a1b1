/** A level's `board` and `covers` as one set of rows, in which an iced tile has a mark of its own. */
import { message } from "../../game/core/message.ts";
import { EMPTY_MARK, ICE_MARK, isTileMark } from "../../game/link/board/marks.ts";
import { newerFields } from "../../game/link/faces.ts";
import type { LinkLevel } from "../../game/link/types.ts";
import type { Cover } from "../grid/grid_game.ts";
import type { Rows } from "../grid/model/rows.ts";

/** A board's marks are ASCII, so this bit of their codes is free. */
const ICED = 0x100;

export const ICE: Cover = {
  on: { mark: ICE_MARK, name: message("grid.ice") },
  off: { mark: "~", name: message("grid.thaw") },
  covered: (mark) => isTileMark(mark) ? String.fromCharCode(mark.charCodeAt(0) | ICED) : mark,
  bare: (mark) => String.fromCharCode(mark.charCodeAt(0) & ~ICED),
  nameOf: (name) => message("grid.iced", { name }),
};

export function isIcedMark(mark: string): boolean {
  return ICE.bare(mark) !== mark;
}

/** Ice that lies on no tile is left out. */
export function rowsWithIce(level: LinkLevel): Rows {
  const { covers } = newerFields(level);
  if (covers.length === 0) return level.board;
  return level.board.map((row, y) =>
    row.replace(/./g, (mark, x) => covers[y]?.[x] === ICE_MARK ? ICE.covered(mark) : mark)
  );
}

export function boardAndCovers(rows: Rows, level: LinkLevel): Partial<LinkLevel> {
  const board = rows.map((row) => row.replace(/./g, ICE.bare));
  if (board.every((row, y) => row === rows[y])) {
    return newerFields(level).covers.length > 0 ? { board, covers: undefined } : { board };
  }
  const coverOf = (mark: string): string => isIcedMark(mark) ? ICE_MARK : EMPTY_MARK;
  return { board, covers: rows.map((row) => row.replace(/./g, coverOf)) };
}
