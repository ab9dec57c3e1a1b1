/** The keyboard's cursor, and ways to search a board by ear. */
import type { Cell } from "../../../core/level.ts";
import { playSound } from "../../../ui/audio/sound.ts";
import { announce } from "../../../ui/controls/notices.tsx";
import { t } from "../../../ui/words/language.ts";
import { cellOf, isOnBoard, isOpen, type Spot, spotAt, tileSpots } from "../../board/grid.ts";
import type { Play } from "../play.ts";
import { SOUNDS } from "../audio/sounds.ts";
import { describeSpot } from "../audio/speech.ts";

/** Where the cursor is, or where it will appear. */
export function cursorOf({ display, session: { state: { grid } } }: Play): Cell {
  return display.cursor ?? cellOf(grid, display.selected ?? tileSpots(grid)[0]);
}

/** One cell on, or on to the next tile. The first press only shows the cursor. */
export function stepCursor(play: Play, [across, down]: Cell, toTile: boolean): void {
  const from = cursorOf(play);
  for (let steps = 1; play.display.cursor; steps++) {
    const cell: Cell = [from[0] + steps * across, from[1] + steps * down];
    if (!isOnBoard(play.session.state.grid, cell)) break;
    if (!toTile || play.tileAt(cell) !== undefined) return moveCursor(play, cell);
  }
  moveCursor(play, from);
}

export function pickAtCursor(play: Play): void {
  if (play.display.cursor) play.pick(play.display.cursor);
  else moveCursor(play, cursorOf(play));
}

/**
 * To the next tile in reading order, or the one before, that is open or that has the selected face.
 * It goes round at the end.
 */
export function jumpCursor(play: Play, to: "open" | "sameFace", back: boolean): void {
  const { grid } = play.session.state;
  const from = spotAt(grid, ...cursorOf(play));
  const face = grid.cells[play.display.selected ?? from];
  const isWanted = (spot: Spot): boolean =>
    to === "open" ? isOpen(grid, spot) : grid.cells[spot] === face;
  const spots = tileSpots(grid).filter(isWanted);
  const next = back
    ? spots.findLast((spot) => spot < from) ?? spots.at(-1)
    : spots.find((spot) => spot > from) ?? spots.at(0);
  if (next === undefined) announce(t("link.sayNoSuchTile"));
  else moveCursor(play, cellOf(grid, next));
}

function moveCursor(play: Play, cursor: Cell): void {
  const { grid } = play.session.state;
  const spot = spotAt(grid, ...cursor);
  // The arrow keys, and the rows and columns that are read out, must agree with the screen.
  play.viewport.keepUpright();
  play.viewport.reveal(cursor);
  play.show({ cursor });
  playSound(SOUNDS.step);
  announce(describeSpot(grid, spot, spot === play.display.selected));
}
