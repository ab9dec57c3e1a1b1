/** Answers everything that happens with motion, sound and words. */
import type { Cell } from "../../core/level.ts";
import { t } from "../../ui/words/language.ts";
import { announce } from "../../ui/controls/notices.tsx";
import { playSound } from "../../ui/audio/sound.ts";
import { cellOf, EMPTY, markOf, type Pair, type Spot, tileSpots } from "../board/grid.ts";
import { matches } from "../board/matching.ts";
import type { LinkEvent, MatchEvent } from "../state.ts";
import {
  beacon,
  beam,
  blockedLine,
  floater,
  gain,
  pop,
  sparks,
  wrongTiles,
} from "./drawing/effects.ts";
import { animate, type Display, slideTiles } from "./drawing/display.ts";
import { matchSound, SOUNDS } from "./audio/sounds.ts";
import { describeSpot, nameOf, nameOfPair, placeOf, type Shown } from "./audio/speech.ts";

/** All that feedback is given with. */
export interface Table extends Shown {
  display: Display;
  covers?: CoverFeedback;
  /** Shows an answer above the board. */
  answer(answer: Answer): void;
}

/** For ice and brittle walls. It is loaded only with a level that needs it; see `extras/`. */
export interface CoverFeedback {
  /** Shows what a match thawed and broke, or an undo put back. Gives the sentences that say it. */
  showCovers(table: Table, event: CoverChange, silent: boolean): string[];
  /** Answers a pick of an iced tile. */
  showIced(table: Table, spot: Spot): void;
}

export type CoverChange = Extract<LinkEvent, { type: "match" | "undo" }>;

/** What came of picking two tiles on a level with `pairs`. */
export interface Answer {
  kind: "match" | "miss" | "blocked" | "sameSide";
  faces: number[];
}

/** How long the wave of a shuffle takes to cross the board. */
const SHUFFLE_WAVE_MS = 160;
/** A replay can make any number of moves in one instant; they get one sound. */
const SOUND_GAP_MS = 30;

export function showEvent(table: Table, event: LinkEvent): void {
  const { display, covers } = table;
  const silent = event.type !== "stuck" && performance.now() - display.soundedAt < SOUND_GAP_MS;
  if (event.type === "match" || event.type === "undo") {
    const said = event.type === "match" ? showMatch(table, event) : showUndo(table, event);
    announce([said, ...covers?.showCovers(table, event, silent) ?? []].join(" "));
  } else if (event.type === "miss") showMiss(table, event.pair);
  else if (event.type === "shuffle") showShuffle(table);
  if (silent) return;
  display.soundedAt = performance.now();
  playSound(
    event.type === "match" ? matchSound(event.combo, event.slides.length > 0) : SOUNDS[event.type],
  );
}

function facesOf({ state: { grid } }: Table, pair: Pair): number[] {
  return pair.map((spot) => grid.cells[spot]);
}

function cellsOf({ state: { grid } }: Table, spots: Spot[]): Cell[] {
  return spots.map((spot) => cellOf(grid, spot));
}

function showMatch(table: Table, event: MatchEvent): string {
  const { display, state: { grid, tiles } } = table;
  const { pair, face, otherFace, path, slides, points, combo, bonus } = event;
  const faces = [face, otherFace];
  const ends = cellsOf(table, pair);
  const seconds = Math.round(bonus / 1000);
  const [gap, otherGap] = cellsOf(
    table,
    [...new Set([pair[1], pair[0], ...slides.map(([from]) => from)])]
      .filter((spot) => grid.cells[spot] === EMPTY),
  );
  for (const spot of pair) display.motions.playing.delete(spot);
  slideTiles(display, grid, slides);
  const effects = [
    beam(path, combo),
    ...ends.map((cell) => tiles === 0 ? sparks(cell, 36, 4) : sparks(cell, 6 + 2 * combo, 1)),
    ...ends.map((cell, index) => pop(markOf(faces[index]), cell)),
    gain([`+${points}`, seconds > 0 && t("link.bonus", { seconds })], gap, combo),
    ...combo > 1 ? [gain([`×${combo}`], otherGap, combo)] : [],
  ];
  for (const effect of effects) display.effects.add(effect);
  if (grid.matching.paired) table.answer({ kind: "match", faces });
  const said = t("link.sayMatched", { name: nameOfPair(table, faces), points, tiles });
  return slides.length > 0 ? `${said} ${t("link.saySlid", { count: slides.length })}` : said;
}

function showUndo(table: Table, { pair, slides }: Pick<MatchEvent, "pair" | "slides">): string {
  const { display, state: { grid } } = table;
  display.effects.playing.clear();
  slideTiles(display, grid, slides.map(([from, to]) => [to, from]));
  for (const spot of pair) animate(display, spot, "appear");
  return t("link.sayUndone", { name: nameOfPair(table, facesOf(table, pair)) });
}

function showMiss(table: Table, pair: Pair): void {
  const faces = facesOf(table, pair);
  for (const spot of pair) animate(table.display, spot, "shake");
  table.display.effects.add(wrongTiles(cellsOf(table, pair)), "refusal");
  table.answer({ kind: "miss", faces });
  announce(t("link.sayMiss", { name: nameOfPair(table, faces) }));
}

function showShuffle({ display, state: { grid } }: Table): void {
  for (const spot of tileSpots(grid)) {
    const [column, row] = cellOf(grid, spot);
    animate(display, spot, "appear", SHUFFLE_WAVE_MS * (column + row) / (grid.width + grid.height));
  }
  announce(t("link.sayShuffled"));
}

export function showHint(table: Table, pair: Pair): void {
  const cells = cellsOf(table, pair);
  const [name, other] = facesOf(table, pair).map((face) => nameOf(table, face));
  const [first, second] = cells.map(placeOf);
  for (const cell of cells) table.display.effects.add(beacon(cell));
  announce(
    table.state.grid.matching.paired
      ? t("link.sayPairHint", { name, other, first, second })
      : t("link.sayHint", { name, first, second }),
  );
}

/** Two tiles made no move. The second is the one that is now selected. */
export function showRefusal(table: Table, pair: Pair): void {
  const { display, state: { grid: { matching } } } = table;
  const faces = facesOf(table, pair);
  const [from, to] = cellsOf(table, pair);
  const blocked = matches(matching, faces[0], faces[1]);
  const why = matching.paired
    ? t(blocked ? "link.refusedRightPair" : "link.refusedSameSide")
    : t(blocked ? "link.refusedBlocked" : "link.refusedDiffer");
  // Another tile of one side is mostly a change of mind, and no mistake.
  const isMistake = blocked || !matching.paired || faces[0] === faces[1];
  if (isMistake) animate(display, pair[0], "shake");
  animate(display, pair[1], blocked ? "shake" : "lift");
  if (blocked) display.effects.add(blockedLine(from, to));
  if (!matching.paired) {
    display.effects.add(floater(why, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]), "refusal");
  } else if (isMistake) table.answer({ kind: blocked ? "blocked" : "sameSide", faces });
  playSound(blocked ? SOUNDS.blocked : isMistake ? SOUNDS.differ : SOUNDS.select);
  announce(`${why}. ${describeSpot(table, pair[1], true)}`);
}
