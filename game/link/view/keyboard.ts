/** Play by keyboard: a cursor, a key for every button, and ways to search a board by ear. */
import type { Cell } from "../../core/level.ts";
import { t } from "../../ui/words/language.ts";
import { announce } from "../../ui/controls/notices.tsx";
import { playSound } from "../../ui/audio/sound.ts";
import { cellOf, isOnBoard, isOpen, type Spot, spotAt, tileSpots } from "../board/grid.ts";
import type { Play } from "./play.ts";
import { SOUNDS } from "./sounds.ts";
import { describeRows, describeSpot, describeStanding } from "./speech.ts";

export const ZOOM_STEP = 1.5;

const ARROWS: Record<string, Cell | undefined> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};

/** Returns whether it used the key. */
export function pressKey(play: Play, event: KeyboardEvent): boolean {
  const { session, camera, scene } = play;
  const { state } = session;
  const key = event.key.toLowerCase();
  const zoom = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP }[key];
  if (zoom) {
    camera.zoom(zoom);
    return true;
  }
  if (session.watching || session.phase.peek() !== "running") return false;

  const cursor = scene.cursor ?? cellOf(state.grid, scene.selected ?? tileSpots(state.grid)[0]);
  const arrow = ARROWS[key];
  if (arrow) {
    moveCursor(play, scene.cursor ? stepFrom(play, cursor, arrow, event.shiftKey) : cursor);
    return true;
  }
  const here = spotAt(state.grid, ...cursor);
  const { cells } = state.grid;
  const choose = (): void => scene.cursor ? play.pick(cursor) : moveCursor(play, cursor);
  const act = {
    " ": choose,
    enter: choose,
    z: play.undo,
    h: play.hint,
    s: play.shuffle,
    g: () => state.stuck && session.play({ do: "end" }),
    f: () =>
      jump(play, here, event.shiftKey, (spot) => cells[spot] === cells[scene.selected ?? here]),
    o: () => jump(play, here, event.shiftKey, (spot) => isOpen(state.grid, spot)),
    r: () => announce(describeRows(state.grid)[cursor[1]]),
    i: () => announce(describeStanding(state)),
  }[key];
  if (!event.repeat) act?.();
  return act !== undefined;
}

function moveCursor(play: Play, cursor: Cell): void {
  const { grid } = play.session.state;
  const spot = spotAt(grid, ...cursor);
  // The arrow keys, and the rows and columns that are read out, must agree with the screen.
  play.camera.keepUpright();
  play.camera.reveal(cursor);
  play.show({ cursor });
  playSound(SOUNDS.step);
  announce(describeSpot(grid, spot, spot === play.scene.selected));
}

/** One cell on, or on to the next tile. Where there is none, the cursor stays. */
function stepFrom(play: Play, from: Cell, [across, down]: Cell, toTile: boolean): Cell {
  for (let steps = 1;; steps++) {
    const cell: Cell = [from[0] + steps * across, from[1] + steps * down];
    if (!isOnBoard(play.session.state.grid, cell)) return from;
    if (!toTile || play.tileAt(cell) !== undefined) return cell;
  }
}

/** To the next tile of a sort in reading order, or the one before, going round at the end. */
function jump(play: Play, from: Spot, back: boolean, wanted: (spot: Spot) => boolean): void {
  const { grid } = play.session.state;
  const spots = tileSpots(grid).filter(wanted);
  const next = back
    ? spots.findLast((spot) => spot < from) ?? spots.at(-1)
    : spots.find((spot) => spot > from) ?? spots.at(0);
  if (next === undefined) announce(t("link.sayNoSuchTile"));
  else moveCursor(play, cellOf(grid, next));
}
