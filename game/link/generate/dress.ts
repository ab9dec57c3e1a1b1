/** Turns a figure into a board: chooses its walls and ice, and props it up against gravity. */
import { oneOf } from "../../core/generator.ts";
import type { Random } from "../../core/random.ts";
import { type Gravity, lanesOf } from "../board/gravity.ts";
import { BRITTLE_MARK, DEALT_MARK, EMPTY_MARK, ICE_MARK, WALL_MARK } from "../board/marks.ts";
import type { LinkLevel } from "../types.ts";
import { DETAIL_MARK, isSymmetric, type Sketch } from "./figure.ts";

/** Which of the things that give way a board may have. It always may have walls. */
export interface Dress {
  gravity: Gravity;
  ice: boolean;
  brittle: boolean;
}

/** For each tile. With more, a board is all obstacle and its figure is lost. */
const MOST_WALLS = 0.25;
const MOST_PROPS = 0.15;
const MOST_ICE = 0.34;

/** Nothing if this figure does not suit the dress. */
export function dressed(
  figure: Sketch,
  { gravity, ice, brittle }: Dress,
  random: Random,
): Pick<LinkLevel, "board" | "covers"> | undefined {
  const wall = brittle ? BRITTLE_MARK : WALL_MARK;
  const icedProps = ice && gravity !== "none" && random() < 0.4;
  const becomes: Record<string, string> = {
    [DETAIL_MARK]: oneOf(random, [wall, wall, WALL_MARK, EMPTY_MARK]),
    [ICE_MARK]: ice && !icedProps ? ICE_MARK : DEALT_MARK,
  };
  const sketch = figure.map((row) => row.map((mark) => becomes[mark] ?? mark));
  if (countOf(sketch, DEALT_MARK, ICE_MARK) % 2 === 1) setKeystone(sketch, wall);
  const gaps = countOf(sketch, EMPTY_MARK);
  propUp(sketch, gravity, icedProps ? ICE_MARK : wall);
  const props = gaps - countOf(sketch, EMPTY_MARK);

  const tiles = countOf(sketch, DEALT_MARK, ICE_MARK);
  const iced = countOf(sketch, ICE_MARK);
  const walls = countOf(sketch, WALL_MARK, BRITTLE_MARK);
  if (walls > tiles * MOST_WALLS || props > tiles * MOST_PROPS) return;
  if (iced > tiles * MOST_ICE || !isSymmetric(sketch)) return;
  const rows = sketch.map((row) => row.join(""));
  return {
    board: rows.map((row) => row.replaceAll(ICE_MARK, DEALT_MARK)),
    ...iced > 0 && { covers: rows.map((row) => row.replace(/[^*]/g, EMPTY_MARK)) },
  };
}

function countOf(sketch: Sketch, ...marks: string[]): number {
  return sketch.flat().filter((mark) => marks.includes(mark)).length;
}

/** Takes the odd tile from the very middle, where a wall keeps the symmetry. */
function setKeystone(sketch: Sketch, wall: string): void {
  const row = sketch[sketch.length >> 1];
  row[row.length >> 1] = wall;
}

/** Gives each tile that would slide a wall to rest on, or else freezes it where it is. */
function propUp(sketch: Sketch, gravity: Gravity, prop: string): void {
  for (const lane of lanesOf(gravity, sketch[0].length, sketch.length).flat()) {
    const { across, down } = lane;
    for (let step = 1; step < lane.length; step++) {
      const [column, row] = [lane.column + step * across, lane.row + step * down];
      const isLoose = sketch[row][column] === DEALT_MARK &&
        sketch[row - down][column - across] === EMPTY_MARK;
      if (!isLoose) continue;
      if (prop === ICE_MARK) sketch[row][column] = prop;
      else sketch[row - down][column - across] = prop;
    }
  }
}
