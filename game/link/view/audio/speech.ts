/** A board in words, for a screen reader. */
import { formatClock } from "../../../core/clock.ts";
import type { Cell } from "../../../core/level.ts";
import { say, t } from "../../../ui/words/language.ts";
import { givesWay, isIced } from "../../board/covers.ts";
import { cellOf, EMPTY, isOpen, isTile, markOf, type Spot, spotAt } from "../../board/grid.ts";
import { isFirstSide } from "../../board/matching.ts";
import { ownFace, textOf } from "../../faces.ts";
import type { LinkState } from "../../state.ts";
import type { TileSet } from "../looks/types.ts";

/** A game, and the tile set that it is shown with. */
export interface Shown {
  state: LinkState;
  tileSet: TileSet;
}

export function nameOf({ state, tileSet }: Shown, face: number): string {
  const own = ownFace(state.level, markOf(face));
  if (own !== undefined) return textOf(own);
  const name = tileSet.nameOf(face - 1);
  return typeof name === "string" ? name : say(name);
}

/** Two tiles that match: by one name, or on a level with `pairs` by both. */
export function nameOfPair(shown: Shown, faces: number[]): string {
  const [first, second] = faces.map((face) => nameOf(shown, face));
  return shown.state.grid.matching.paired ? t("link.both", { first, second }) : first;
}

/** All that can be seen on a cell. */
function nameAt(shown: Shown, spot: Spot): string {
  const { grid } = shown.state;
  const iced = isIced(grid, spot);
  const face = iced ? grid.under![spot] : grid.cells[spot];
  if (face === EMPTY) return t("link.empty");
  if (!isTile(face)) return t(givesWay(grid, spot) ? "link.brittleWall" : "link.wall");
  let name = nameOf(shown, face);
  if (grid.matching.paired) name = t("link.onSide", { name, side: isFirstSide(face) ? 1 : 2 });
  return iced ? t("link.underIce", { name }) : name;
}

export function placeOf([column, row]: Cell): string {
  return t("link.place", { column: column + 1, row: row + 1 });
}

export function describeSpot(shown: Shown, spot: Spot, selected: boolean): string {
  const { grid } = shown.state;
  const params = { name: nameAt(shown, spot), place: placeOf(cellOf(grid, spot)) };
  if (!isTile(grid.cells[spot])) return t("link.sayCell", params);
  if (selected) return t("link.saySelected", params);
  return t(isOpen(grid, spot) ? "link.sayOpen" : "link.sayEnclosed", params);
}

export function describeRows(shown: Shown): string[] {
  const { grid } = shown.state;
  const names: string[] = [];
  const name = (spot: Spot): string =>
    givesWay(grid, spot) ? nameAt(shown, spot) : names[grid.cells[spot]] ??= nameAt(shown, spot);
  return Array.from({ length: grid.height }, (_, row) => {
    const cells = Array.from(
      { length: grid.width },
      (_, column) => name(spotAt(grid, column, row)),
    );
    return t("link.sayRow", { row: String(row + 1), cells: cells.join(", ") });
  });
}

export function describeStanding({ tiles, lives, score, level, timeLeft }: LinkState): string {
  const standing = t("link.sayStanding", { tiles, lives, score });
  if (!level.timeLimit) return standing;
  return `${standing} ${t("link.sayTime", { time: formatClock(Math.ceil(timeLeft / 1000)) })}`;
}
