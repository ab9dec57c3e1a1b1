/** Faces that a phone cannot show whole and readable on a level's board. */
import type { Fix, Problem } from "../../core/level.ts";
import { message } from "../../core/message.ts";
import { mayTurn } from "../board/gravity.ts";
import { countTiles, ICE_MARK } from "../board/marks.ts";
import { dealtKinds, newerFields, ownFacesOf, textOf } from "../faces.ts";
import { boardOf } from "../own_levels.ts";
import type { Face, LinkLevel } from "../types.ts";
import { type BoardSize, cellsFor, fitsPhone, phoneBoards } from "../word_fit.ts";

export function fitProblems(level: LinkLevel): Problem<LinkLevel>[] {
  const faces = ownFacesOf(level);
  if (faces.length === 0) return [];
  const upright = sizeOf(level.board);
  const turned = { columns: upright.rows, rows: upright.columns };
  const ways = mayTurn(level.gravity) ? [upright, turned] : [upright];
  if (ways.some((size) => fitsPhone(faces, size))) return [];

  const { pairs } = newerFields(level);
  const unfit = ways.map((size) => faces.filter((face) => !fitsPhone([face], size)))
    .reduce((fewest, next) => next.length < fewest.length ? next : fewest);
  const items = (pairs.length > 0 ? pairs : faces.map((face) => [face]))
    .flatMap((sides, index) => sides.some((face) => unfit.includes(face)) ? [index] : []);
  const text = unfit.length > 0 && unfit.length < faces.length
    ? message("link.facesUnfit", { face: textOf(unfit[0]), count: unfit.length })
    : message("link.boardUnfit", { ...upright });
  const path = pairs.length > 0 ? "pairs" : "faces";
  return [{ severity: "warning", path, message: text, items, fix: reshaped(level, faces) }];
}

function sizeOf(board: readonly string[]): BoardSize {
  return { columns: board[0].length, rows: board.length };
}

/** A board that fits and still has every face, unless the author has placed more than `?` tiles. */
function reshaped(level: LinkLevel, faces: Face[]): Fix<LinkLevel> | undefined {
  const isPlain = /^[.?]*$/.test(level.board.join("")) &&
    !newerFields(level).covers.join("").includes(ICE_MARK);
  const room = Math.max(0, ...phoneBoards(faces).map(({ columns, rows }) => columns * rows));
  const present = countTiles(level.board);
  const tiles = Math.min(present, room) & ~1;
  if (!isPlain || tiles === 0 || tiles < Math.min(present & ~1, 2 * dealtKinds(level))) return;
  const board = boardOf(tiles, cellsFor(faces));
  return { label: message("link.useBoard", { ...sizeOf(board) }), changes: { board } };
}
