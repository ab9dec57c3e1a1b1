/** The levels that a new Link document can start from. */
import { clamp } from "../../game/core/clamp.ts";
import type { Cell } from "../../game/core/level.ts";
import { countTiles, DEALT_MARK, EMPTY_MARK } from "../../game/link/board/marks.ts";
import { linkLevel } from "../../game/link/new_level.ts";
import { pairsLevel } from "../../game/link/own_levels.ts";
import type { LinkLevel } from "../../game/link/types.ts";
import type { GameEditor } from "../game_editor.ts";
import { areaOf, cellsIn, filledRows, markAt, painted, type Rows } from "../grid/model/rows.ts";

/** Enough cells for a Chinese character to be read, and few enough to tap on a phone. */
export const SHAPE_SIDE = 16;

const CLASSIC_SIZE = { width: 10, height: 8 };

export const TEMPLATES: GameEditor<LinkLevel>["templates"] = [
  { name: "grid.blank", level: linkLevel(filledRows(CLASSIC_SIZE, EMPTY_MARK)) },
  {
    name: "grid.classic",
    level: linkLevel(filledRows(CLASSIC_SIZE, DEALT_MARK), { timeLimit: 240, lives: 4 }),
  },
  {
    name: "grid.heart",
    level: linkLevel([
      "..???..???..",
      ".??????????.",
      "????????????",
      "????????????",
      ".??????????.",
      "..????????..",
      "...??????...",
      "....????....",
      ".....??.....",
    ], { kinds: 16, timeLimit: 240 }),
  },
  {
    name: "grid.courtyard",
    level: linkLevel([
      "????????????",
      "????????????",
      "??###..###??",
      "??#.????.#??",
      "??#.????.#??",
      "??###..###??",
      "????????????",
      "????????????",
    ], { kinds: 14, timeLimit: 270 }),
  },
  {
    name: "grid.pyramid",
    level: linkLevel([
      ".....??.....",
      "....????....",
      "...??????...",
      "..????????..",
      ".??????????.",
      "????????????",
      "????????????",
    ], { kinds: 12, gravity: "down", timeLimit: 180 }),
  },
  {
    name: "grid.whirlpool",
    level: linkLevel([
      "...????...",
      "..??????..",
      ".????????.",
      "??????????",
      "??????????",
      ".????????.",
      "..??????..",
      "...????...",
    ], { kinds: 14, gravity: "inward", timeLimit: 90, timeBonus: 3 }),
  },
  {
    name: "grid.puzzle",
    level: linkLevel([
      "AIIKAJ",
      "J#CJ#K",
      "K#AI#A",
      "CCJKIC",
    ]),
  },
  {
    name: "grid.words",
    level: pairsLevel([
      ["cat", "猫"],
      ["dog", "狗"],
      ["fish", "鱼"],
      ["bird", "鸟"],
      ["horse", "马"],
      ["panda", "熊猫"],
    ], { theme: "classroom" }),
  },
  {
    name: "grid.frozen",
    level: linkLevel([
      "????????",
      "????????",
      "??%%%%??",
      "????????",
      "????????",
      "??%%%%??",
      "????????",
      "????????",
    ], {
      format: 2,
      theme: "glacier",
      tiles: "winter",
      kinds: 12,
      timeLimit: 240,
      hints: 1,
      shuffles: 1,
      covers: [
        "*......*",
        "........",
        "........",
        "..****..",
        "..****..",
        "........",
        "........",
        "*......*",
      ],
    }),
  },
];

/** A tile for each cell of ink, with about six tiles of a kind. */
export function levelOfShape(ink: boolean[][]): LinkLevel {
  const drawn = ink.map((row) => row.map((inked) => inked ? DEALT_MARK : EMPTY_MARK).join(""));
  const board = countTiles(drawn) % 2 === 0 ? drawn : evened(drawn);
  return linkLevel(board, { kinds: clamp(Math.round(countTiles(board) / 6), 2, 24) });
}

/** Takes away the tile nearest the middle column, which keeps a symmetric shape symmetric. */
function evened(rows: Rows): Rows {
  const area = areaOf(rows);
  const offCentre = ([x]: Cell): number => Math.abs(2 * x + 1 - area.width);
  const tiles = cellsIn(area).filter((cell) => markAt(rows, cell) === DEALT_MARK);
  const spare = tiles.reduce((best, cell) => offCentre(cell) <= offCentre(best) ? cell : best);
  return painted(rows, [spare], EMPTY_MARK);
}
