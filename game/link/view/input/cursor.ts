/** The cursor of the keys and the gamepad, and ways to search a board by ear. */
import type { Cell } from "../../../core/level.ts";
import { playSound } from "../../../ui/audio/sound.ts";
import { announce } from "../../../ui/controls/notices.tsx";
import { t } from "../../../ui/words/language.ts";
import { isIced, uncovered } from "../../board/covers.ts";
import { matches } from "../../board/matching.ts";
import { cellOf, isOnBoard, isOpen, spotAt, tileSpots } from "../../board/grid.ts";
import type { Play } from "../play.ts";
import { SOUNDS } from "../audio/sounds.ts";
import { describeSpot } from "../audio/speech.ts";

/** Where the cursor is, or where it will appear. */
export function cursorOf({ display, session: { state: { grid } } }: Play): Cell {
  return display.cursor ?? cellOf(grid, display.selected ?? tileSpots(uncovered(grid))[0]);
}

/** One cell on, or on to the next tile. The first press only shows the cursor. */
export function stepCursor(play: Play, [across, down]: Cell, toTile: boolean): void {
  const { grid } = play.session.state;
  const from = cursorOf(play);
  for (let steps = 1; play.display.cursor; steps++) {
    const cell: Cell = [from[0] + steps * across, from[1] + steps * down];
    if (!isOnBoard(grid, cell)) break;
    const isOnTile = play.tileAt(cell) !== undefined || isIced(grid, spotAt(grid, ...cell));
    if (!toTile || isOnTile) return moveCursor(play, cell);
  }
  moveCursor(play, from);
}

export function pickAtCursor(play: Play): void {
  if (play.display.cursor) play.pick(play.display.cursor);
  else moveCursor(play, cursorOf(play));
}

export function dropSelection({ display: { selected }, pick, session }: Play): void {
  if (selected !== undefined) pick(cellOf(session.state.grid, selected));
}

/**
 * To the next tile in reading order, or the one before, that is open or that matches the selected one,
 * even from under ice. It goes round at the end.
 */
export function jumpCursor(play: Play, to: "open" | "partner", back: boolean): void {
  const { grid } = play.session.state;
  const from = spotAt(grid, ...cursorOf(play));
  const bare = uncovered(grid);
  const face = bare.cells[play.display.selected ?? from];
  const spots = to === "open"
    ? tileSpots(grid).filter((spot) => isOpen(grid, spot))
    : tileSpots(bare).filter((spot) => matches(grid.matching, face, bare.cells[spot]));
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
  announce(describeSpot(play.table(), spot, spot === play.display.selected));
}
