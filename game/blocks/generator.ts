/** Makes Blocks puzzles: a wall with a hollow in it, and just the pieces that fill the hollow. */
import { VERDICT_SEED } from "../core/assess.ts";
import { type LevelGenerator, oneOf, randomFor, scaled, type Wishes } from "../core/generator.ts";
import { type Random, seededRandom, shuffled } from "../core/random.ts";
import type { Search } from "../core/search.ts";
import { PUZZLE_ADVICE, PUZZLE_NAMES, STONES } from "../messages/blocks_puzzle_titles.ts";
import { madeOf, wordedAs } from "../messages/phrase.ts";
import { BLANK_LEVEL } from "./blank.ts";
import { CELLS_PER_PIECE } from "./field/pieces.ts";
import { type Entry, fillAtRandom, supplyFor } from "./generate/fill.ts";
import * as hollows from "./generate/hollows.ts";
import { painted } from "./generate/paint.ts";
import { perform } from "./search/perform.ts";
import type { Placement } from "./search/placements.ts";
import { study } from "./search/study.ts";
import type { BlocksLevel } from "./types.ts";

interface Style {
  name: keyof typeof PUZZLE_NAMES;
  cut: hollows.Cutter;
  /** The difficulties that it is used at. */
  from: number;
  to: number;
  /** The hardest thing that a piece of its solution does. */
  entry: Entry;
  layered?: true;
}

const STYLES: Style[] = [
  { name: "prints", cut: hollows.prints, from: 1, to: 2.5, entry: "drop" },
  { name: "bowl", cut: hollows.bowl, from: 1, to: 5, entry: "drop" },
  { name: "peak", cut: hollows.peak, from: 1, to: 4.5, entry: "drop" },
  { name: "wells", cut: hollows.wells, from: 1, to: 4, entry: "drop" },
  { name: "stairs", cut: hollows.stairs, from: 1, to: 4, entry: "drop" },
  { name: "dig", cut: hollows.dig, from: 1, to: 4.5, entry: "drop", layered: true },
  { name: "ravine", cut: hollows.ravine, from: 3, to: 4.4, entry: "tuck" },
  { name: "jar", cut: hollows.jar, from: 3, to: 5, entry: "tuck" },
  { name: "jar", cut: hollows.jar, from: 4, to: 5, entry: "spin" },
  { name: "lock", cut: hollows.lock, from: 3.5, to: 5, entry: "spin", layered: true },
  { name: "ravine", cut: hollows.ravine, from: 4.5, to: 5, entry: "spin" },
];

/** How many puzzles are graded at most, and how near its mark one must be to end the search. */
const CANDIDATES = 8;
const NEAR_ENOUGH = 0.06;
/** A style that gives no puzzle in so many hollows hands over to the next. */
const HOLLOWS_A_STYLE = 400;
const FEWEST_KINDS = 3;
const TALLEST_WALL = 10;
const WIDEST_WALL = 13;
/** The share of a wall that may be cut away, if it is still to look like one. */
const MOST_HOLLOW = 0.6;
/** Empty rows over the wall. A piece falls through them while the player thinks. */
const HEADROOM = 8;

function* generate(wishes: Wishes): Search<BlocksLevel> {
  const random = randomFor(wishes);
  const styles = stylesInTurn(wishes, random);
  const mark = scaled(wishes.difficulty, 0.12, 0.8);
  let best: { level: BlocksLevel; miss: number } | undefined;
  for (let tried = 0, graded = 0;; tried++) {
    const style = styles[Math.floor(tried / HOLLOWS_A_STYLE) % styles.length];
    const puzzle = puzzleIn(style, wishes.difficulty, random);
    yield graded / CANDIDATES;
    const solution = puzzle && (yield* perform(puzzle.level, VERDICT_SEED, puzzle.plan));
    if (!solution) continue;
    const { difficulty = 0 } = yield* study(puzzle.level, solution);
    const miss = Math.abs(difficulty - mark);
    if (!best || miss < best.miss) best = { level: { ...puzzle.level, solution }, miss };
    if (++graded === CANDIDATES || best.miss <= NEAR_ENOUGH) return best.level;
  }
}

/** The stages of a run work through one order, so that neighbours differ. */
function stylesInTurn({ seed, difficulty, stage }: Wishes, random: Random): Style[] {
  const order = shuffled(stage === undefined ? random : seededRandom(seed), STYLES)
    .filter(({ from, to }) => from <= difficulty && difficulty <= to);
  return order.map((_, index) => order[(index + (stage ?? 0)) % order.length]);
}

function puzzleIn(
  style: Style,
  difficulty: number,
  random: Random,
): { level: BlocksLevel; plan: Placement[] } | undefined {
  const pieces = Math.floor(scaled(difficulty, 3, 6.3) + 1.6 * random());
  const wall = style.cut(random, pieces);
  if (hollows.roomIn(wall) !== pieces || !looksBuilt(wall)) return;
  const size: BlocksLevel["size"] = [wall[0].length, wall.length + HEADROOM];
  const bare: BlocksLevel = { ...BLANK_LEVEL, goal: "clear", size, board: wall };
  const plan = fillAtRandom(bare, style.entry, random);
  if (!plan) return;

  const supply = supplyFor(plan, scaled(difficulty, -0.1, 0.6), random);
  if (new Set(supply).size < FEWEST_KINDS) return;
  const title = madeOf(oneOf(random, PUZZLE_NAMES[style.name]), oneOf(random, STONES));
  const advice = PUZZLE_ADVICE[adviceFor(style, supply, plan)];
  const level = {
    ...bare,
    ...wordedAs(title, advice),
    // A minute to study the wall, and half a minute for every two pieces.
    timeLimit: 60 + 30 * Math.ceil(pieces / 2),
    pieces: supply,
    board: painted(wall, style.layered === true, random),
  };
  return { level, plan };
}

function looksBuilt(wall: string[]): boolean {
  const [width, height] = [wall[0].length, wall.length];
  return width <= WIDEST_WALL && height <= TALLEST_WALL && hollows.stands(wall) &&
    hollows.roomIn(wall) * CELLS_PER_PIECE <= width * height * MOST_HOLLOW;
}

function adviceFor(style: Style, supply: string, plan: Placement[]): keyof typeof PUZZLE_ADVICE {
  if (style.entry !== "drop") return style.entry;
  if (plan.some(({ outline }, index) => outline.kind !== supply[index])) return "hold";
  return style.layered ? "dig" : "fill";
}

const generator: LevelGenerator<BlocksLevel> = { version: 1, generate };

export default generator;
