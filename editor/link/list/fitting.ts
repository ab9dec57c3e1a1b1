/** Whether a level's board suits its list, and the board and clock that would. */
import { DEALT_MARK, EMPTY_MARK } from "../../../game/link/board/marks.ts";
import { newerFields } from "../../../game/link/faces.ts";
import { facesLevel, pairsLevel } from "../../../game/link/own_levels.ts";
import type { LinkLevel } from "../../../game/link/types.ts";
import { sameRows } from "../../grid/model/rows.ts";
import { type Changes, letterOf, listFieldOf, rowsOf } from "./rows.ts";

type Fit = Pick<LinkLevel, "board" | "timeLimit">;

function fitFor(level: LinkLevel): Fit | undefined {
  const { faces, pairs } = newerFields(level);
  if (!listFieldOf(level)) return;
  const { board, timeLimit } = pairs.length > 0 ? pairsLevel(pairs) : facesLevel(faces);
  return { board, timeLimit };
}

/** Nothing if the board and the clock fit already. Ice goes with the board that it lay on. */
export function fitChanges(level: LinkLevel): Changes | undefined {
  const fit = fitFor(level);
  if (!fit || (sameRows(fit.board, level.board) && fit.timeLimit === level.timeLimit)) return;
  const kinds = listFieldOf(level) === "faces" ? rowsOf(level).length : level.kinds;
  return { ...fit, kinds, covers: undefined };
}

/** Adds to a change of the list a board that fits, unless the author has drawn one of their own. */
export function keptFitting(level: LinkLevel, changes: Changes): Changes {
  const before = fitFor(level);
  const isEmpty = [...level.board.join("")].every((mark) => mark === EMPTY_MARK);
  const follows = isEmpty ||
    (before && sameRows(before.board, level.board) && newerFields(level).covers.length === 0);
  const after = follows && fitFor({ ...level, ...changes, format: 2 });
  if (!after) return changes;
  const hasOwnClock = level.timeLimit !== (before?.timeLimit ?? 0);
  return { ...changes, ...after, ...hasOwnClock && { timeLimit: level.timeLimit } };
}

/** How many of the list's rows one game can show at most. */
export function rowsOnBoard(level: LinkLevel): number {
  const marks = level.board.join("");
  const isPairs = listFieldOf(level) === "pairs";
  const isFixed = (row: number): boolean =>
    (isPairs ? marks.toUpperCase() : marks).includes(letterOf({ row, side: 0 }));
  const places = [...rowsOf(level).keys()];
  const dealable = places.filter((row) => !isFixed(row) && (isPairs || row < level.kinds));
  const dealt = Math.floor((marks.split(DEALT_MARK).length - 1) / 2);
  return places.filter(isFixed).length + Math.min(dealable.length, dealt);
}
