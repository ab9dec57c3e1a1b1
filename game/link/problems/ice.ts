/** What is wrong with a level's ice. */
import type { Cell, Problem } from "../../core/level.ts";
import { type Message, message } from "../../core/message.ts";
import { frozenForGood, isIced } from "../board/covers.ts";
import { cellOf, type Grid, isOnBoard, spotAt, tileSpots } from "../board/grid.ts";
import { EMPTY_MARK, ICE_MARK } from "../board/marks.ts";
import { newerFields } from "../faces.ts";
import type { LinkLevel } from "../types.ts";

export function iceProblems(level: LinkLevel, grid: Grid): Problem<LinkLevel>[] {
  const { covers } = newerFields(level);
  const stray = covers.flatMap((text, row) =>
    [...text].flatMap((mark, column): Cell[] => mark === ICE_MARK ? [[column, row]] : [])
  ).filter((cell) => !isOnBoard(grid, cell) || !isIced(grid, spotAt(grid, ...cell)));
  // Under gravity a tile may yet slide to the side of any ice, if there is a match to start with.
  const mayThaw = level.gravity !== "none" && tileSpots(grid).length > 1;
  const frozen = mayThaw ? [] : frozenForGood(grid).map((spot) => cellOf(grid, spot));

  function warn(cells: Cell[], text: Message): Problem<LinkLevel>[] {
    if (cells.length === 0) return [];
    const marks = covers.map((row) => [...row]);
    for (const [column, row] of cells) marks[row][column] = EMPTY_MARK;
    const left = marks.map((row) => row.join(""));
    const changes = { covers: left.join("").includes(ICE_MARK) ? left : [] };
    const fix = { label: message("link.removeIce"), changes };
    return [{ severity: "warning", path: "covers", message: text, cells, fix }];
  }
  return [
    ...warn(stray, message("link.strayIce", { count: stray.length })),
    ...warn(frozen, message("link.neverThaws", { count: frozen.length })),
  ];
}
