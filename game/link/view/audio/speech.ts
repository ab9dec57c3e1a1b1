/** A board in words, for a screen reader. */
import { formatClock } from "../../../core/clock.ts";
import type { Cell } from "../../../core/level.ts";
import { say, t } from "../../../ui/words/language.ts";
import {
  cellOf,
  EMPTY,
  type Grid,
  isOpen,
  isTile,
  markOf,
  type Spot,
  spotAt,
  WALL,
} from "../../board/grid.ts";
import { faceName } from "../../names.ts";
import type { LinkState } from "../../state.ts";

export function nameOf(value: number): string {
  if (value === EMPTY) return t("link.empty");
  return value === WALL ? t("link.wall") : say(faceName(markOf(value)));
}

export function placeOf([column, row]: Cell): string {
  return t("link.place", { column: column + 1, row: row + 1 });
}

export function describeSpot(grid: Grid, spot: Spot, selected: boolean): string {
  const { cells } = grid;
  const params = { name: nameOf(cells[spot]), place: placeOf(cellOf(grid, spot)) };
  if (!isTile(cells[spot])) return t("link.sayCell", params);
  if (selected) return t("link.saySelected", params);
  return t(isOpen(grid, spot) ? "link.sayOpen" : "link.sayEnclosed", params);
}

export function describeRows(grid: Grid): string[] {
  const names: string[] = [];
  const name = (value: number): string => names[value] ??= nameOf(value);
  return Array.from({ length: grid.height }, (_, row) => {
    const first = spotAt(grid, 0, row);
    const cells = [...grid.cells.subarray(first, first + grid.width)].map(name).join(", ");
    return t("link.sayRow", { row: String(row + 1), cells });
  });
}

export function describeStanding({ tiles, lives, score, level, timeLeft }: LinkState): string {
  const standing = t("link.sayStanding", { tiles, lives, score });
  if (!level.timeLimit) return standing;
  return `${standing} ${t("link.sayTime", { time: formatClock(Math.ceil(timeLeft / 1000)) })}`;
}
