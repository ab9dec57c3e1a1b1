/** Link's cells, as the grid's tools know them. */
import { computed, type ReadonlySignal } from "@preact/signals";
import { type Message, message } from "../../game/core/message.ts";
import {
  BRITTLE_MARK,
  countTiles,
  DEALT_MARK,
  FACES,
  ICE_MARK,
  MAX_SIDE,
  WALL_MARK,
} from "../../game/link/board/marks.ts";
import { lettersOf, ownFace, textOf } from "../../game/link/faces.ts";
import type { LinkLevel } from "../../game/link/types.ts";
import { type LinkTheme, tilePainter } from "../../game/link/view/drawing/tiles.ts";
import type { Pen } from "../../game/ui/canvas/shapes.ts";
import type { UiAction } from "../../game/ui/input/actions.ts";
import type { GridGame, GridStyle } from "../grid/grid_game.ts";
import { EMPTY } from "../grid/model/rows.ts";
import { drawGravity } from "./gravity_arrows.ts";
import { boardAndCovers, ICE, isIcedMark, rowsWithIce } from "./ice.ts";
import { LinkFields } from "./link_fields.tsx";
import { listFieldOf } from "./list/rows.ts";

export function linkGrid(
  level: ReadonlySignal<LinkLevel>,
  theme: ReadonlySignal<LinkTheme>,
  action?: UiAction,
): GridGame<LinkLevel> {
  const palette = computed(() => ({
    name: message("grid.face"),
    paints: paletteLetters(level.value).map((mark) => ({
      mark,
      name: nameOfLetter(level.value, theme.value, mark),
    })),
    allMarks: FACES,
    large: listFieldOf(level.value) !== undefined,
  }));
  return {
    // A file may hold a board of no cells, which would leave nothing to draw on or to resize.
    read: (level) => level.board[0] ? rowsWithIce(level) : [EMPTY],
    write: boardAndCovers,
    limits: { min: { width: 1, height: 1 }, max: { width: MAX_SIDE, height: MAX_SIDE } },
    floor: false,
    paints: [
      { mark: DEALT_MARK, name: message("grid.dealtTile") },
      { mark: WALL_MARK, name: message("grid.wall") },
    ],
    morePaints: [{ mark: BRITTLE_MARK, name: message("grid.brittleWall") }],
    cover: ICE,
    get palette(): GridStyle["palette"] {
      return palette.value;
    },
    painter: (pen, size) => cellPainter(pen, size, theme.value),
    art: theme,
    action,
    tally: (rows) => message("grid.tiles", { count: countTiles(rows) }),
    decorate: drawGravity,
    Fields: LinkFields,
  };
}

/** The two sides of a pair come together. */
function paletteLetters(level: LinkLevel): string[] {
  const letters = [...lettersOf(level)];
  if (listFieldOf(level) !== "pairs") return letters;
  return letters.slice(0, letters.length / 2).flatMap((first) => [first, first.toLowerCase()]);
}

function nameOfLetter(level: LinkLevel, { art }: LinkTheme, letter: string): Message {
  const face = ownFace(level, letter);
  const name = face === undefined
    ? art.looks.tileSet.nameOf(FACES.indexOf(letter))
    : textOf(face).trim();
  return typeof name === "string" ? message("grid.ownName", { name: name || letter }) : name;
}

/** It also draws the paints for ice, which are shown on a tile. */
function cellPainter(pen: Pen, size: number, theme: LinkTheme): ReturnType<GridStyle["painter"]> {
  const paint = tilePainter(pen, size, theme);
  return (mark, x, y) => {
    if (isIcedMark(mark)) return paint(ICE.bare(mark) + ICE_MARK, x, y);
    if (mark !== ICE.on.mark && mark !== ICE.off.mark) return paint(mark, x, y);
    paint(DEALT_MARK + ICE_MARK, x, y);
    if (mark === ICE.off.mark) strikeOut(pen, x, y, size, theme.palette.lives);
  };
}

function strikeOut(pen: Pen, x: number, y: number, size: number, colour: string): void {
  Object.assign(pen, { strokeStyle: colour, lineWidth: size / 7, lineCap: "round" });
  pen.beginPath();
  pen.moveTo(x + size * 0.1, y + size * 0.9);
  pen.lineTo(x + size * 0.9, y + size * 0.1);
  pen.stroke();
}
