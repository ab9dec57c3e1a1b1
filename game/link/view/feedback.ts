/** Answers everything that happens with motion, sound and words. */
import type { Cell } from "../../core/level.ts";
import { t } from "../../ui/words/language.ts";
import { announce } from "../../ui/controls/notices.tsx";
import { playSound } from "../../ui/audio/sound.ts";
import { cellOf, type Grid, markOf, type Pair, tileSpots } from "../board/grid.ts";
import type { LinkEvent, LinkState, MatchEvent } from "../state.ts";
import { beacon, beam, blockedLine, floater, pop, sparks } from "./drawing/effects.ts";
import { animate, type Display, slideTiles } from "./drawing/display.ts";
import { matchSound, SOUNDS } from "./audio/sounds.ts";
import { describeSpot, nameOf, placeOf } from "./audio/speech.ts";

/** How long the wave of a shuffle takes to cross the board. */
const SHUFFLE_WAVE_MS = 160;
/** A replay can make any number of moves in one instant; they get one sound. */
const SOUND_GAP_MS = 30;

export function showEvent(display: Display, state: LinkState, event: LinkEvent): void {
  const { grid } = state;
  if (event.type === "match") showMatch(display, state, event);
  else if (event.type === "undo") {
    display.effects.playing.clear();
    slideTiles(display, grid, event.slides.map(([from, to]) => [to, from]));
    for (const spot of event.pair) animate(display, spot, "appear");
    announce(t("link.sayUndone", { name: nameOf(grid.cells[event.pair[0]]) }));
  } else if (event.type === "shuffle") {
    for (const spot of tileSpots(grid)) {
      const [column, row] = cellOf(grid, spot);
      animate(
        display,
        spot,
        "appear",
        SHUFFLE_WAVE_MS * (column + row) / (grid.width + grid.height),
      );
    }
    announce(t("link.sayShuffled"));
  }
  if (event.type !== "stuck" && performance.now() - display.soundedAt < SOUND_GAP_MS) return;
  display.soundedAt = performance.now();
  playSound(
    event.type === "match" ? matchSound(event.combo, event.slides.length > 0) : SOUNDS[event.type],
  );
}

function showMatch(display: Display, { grid, tiles }: LinkState, event: MatchEvent): void {
  const { pair, face, path, slides, points, combo, bonus } = event;
  const ends = pair.map((spot) => cellOf(grid, spot));
  const seconds = Math.round(bonus / 1000);
  const gains = [
    `+${points}`,
    combo > 1 && t("link.combo", { combo }),
    seconds > 0 && t("link.bonus", { seconds }),
  ];
  for (const spot of pair) display.motions.playing.delete(spot);
  slideTiles(display, grid, slides);
  const effects = [
    beam(path),
    ...ends.map((cell) => tiles === 0 ? sparks(cell, 36, 4) : sparks(cell, 6 + 2 * combo, 1)),
    ...ends.map((cell) => pop(markOf(face), cell)),
    floater(gains.filter(Boolean).join(" · "), middleOf(path), "good"),
  ];
  for (const effect of effects) display.effects.add(effect);
  const said = t("link.sayMatched", { name: nameOf(face), points, tiles });
  announce(slides.length > 0 ? `${said} ${t("link.saySlid", { count: slides.length })}` : said);
}

export function showHint(display: Display, grid: Grid, pair: Pair): void {
  const [first, second] = pair.map((spot) => cellOf(grid, spot));
  const name = nameOf(grid.cells[pair[0]]);
  for (const cell of [first, second]) display.effects.add(beacon(cell));
  announce(t("link.sayHint", { name, first: placeOf(first), second: placeOf(second) }));
}

/** The second tile of the pair is the one that is now selected. */
export function showRefusal(display: Display, grid: Grid, [first, second]: Pair): void {
  const blocked = grid.cells[first] === grid.cells[second];
  const [from, to] = [cellOf(grid, first), cellOf(grid, second)];
  const why = t(blocked ? "link.refusedBlocked" : "link.refusedDiffer");
  animate(display, first, "shake");
  animate(display, second, blocked ? "shake" : "lift");
  if (blocked) display.effects.add(blockedLine(from, to));
  display.effects.add(floater(why, middleOf([from, to]), "bad"));
  playSound(blocked ? SOUNDS.blocked : SOUNDS.differ);
  announce(`${why}. ${describeSpot(grid, second, true)}`);
}

function middleOf(path: Cell[]): Cell {
  const [one, other] = [path[(path.length - 1) >> 1], path[path.length >> 1]];
  return [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2];
}
