/** Makes Link levels: a drawn figure, stretched to size and dressed in walls, ice and gravity. */
import { VERDICT_SEED } from "../core/assess.ts";
import {
  type LevelGenerator,
  oneOf,
  placeFor,
  randomFor,
  scaled,
  type Wishes,
} from "../core/generator.ts";
import { type Random, seededRandom, shuffled } from "../core/random.ts";
import type { Search } from "../core/search.ts";
import { FIGURE_NAMES, MATERIALS } from "../messages/link_figure_titles.ts";
import { madeOf, wordedAs } from "../messages/phrase.ts";
import { GRAVITIES, type Gravity } from "./board/gravity.ts";
import { countTiles } from "./board/marks.ts";
import { type Dress, dressed } from "./generate/dress.ts";
import { type Figure, figuresOf, posed, type Sketch } from "./generate/figure.ts";
import { BUILDINGS } from "./generate/figures/buildings.ts";
import { CREATURES } from "./generate/figures/creatures.ts";
import { PATTERNS } from "./generate/figures/patterns.ts";
import { THINGS } from "./generate/figures/things.ts";
import { isForgiving } from "./generate/forgiving.ts";
import { linkLevel } from "./new_level.ts";
import { clockFor } from "./pace.ts";
import { LINK_PLACES, type LinkPlaceName } from "./places.ts";
import { problems } from "./problems/problems.ts";
import solver from "./solver.ts";
import type { TileSetName } from "./tile_sets.ts";
import type { LinkLevel } from "./types.ts";

const FIGURES = [
  ...figuresOf({ ...CREATURES, ...THINGS, ...BUILDINGS }, false),
  ...figuresOf(PATTERNS, true),
];

/** The night has the default tiles. */
const TILES_OF: Partial<Record<LinkPlaceName, TileSetName>> = {
  orchard: "fruit",
  garden: "blossom",
  reef: "sea",
  study: "curios",
  summit: "mountain",
  glacier: "winter",
  classroom: "shapes",
};

/** These gravities keep tiles packed, so that play soon sticks. More copies of a face make up for it. */
const CROWDING: Partial<Record<Gravity, number>> = {
  "gather-vertical": 1,
  "gather-horizontal": 1,
  "inward": 2,
};

/** The most columns and rows whose tiles are still large on each kind of screen. */
const ROOM = { upright: [10, 14], wide: [18, 11] };
const POSES_A_FIGURE = 60;
/** How many tiles a board may be off the number that the difficulty asks for. */
const SIZE_TOLERANCE = 8;

/** The wishes, and what is settled before a figure is looked for. */
interface Brief extends Wishes {
  place: LinkPlaceName;
  gravity: Gravity;
}

function* generate(wishes: Wishes): Search<LinkLevel> {
  const random = randomFor(wishes);
  const place = placeFor(LINK_PLACES, wishes, random);
  const gravity = gravityFor(wishes, random);
  const figures = figuresInTurn(wishes, random);
  for (let turn = 0;; turn++) {
    const figure = figures[turn % figures.length];
    const fitted = levelOf(figure, { ...wishes, place, gravity }, random);
    yield 0;
    if (!fitted) continue;
    const title = madeOf(FIGURE_NAMES[figure.name], oneOf(random, MATERIALS[place]));
    const level = { ...fitted, ...wordedAs(title) };
    const finding = yield* solver.solve(level, VERDICT_SEED);
    if (finding.verdict === "winnable") return { ...level, solution: finding.proof };
  }
}

/**
 * A run deals the figures into four hands, which its stages take in turn, so that neighbours differ.
 * A stage whose hand has nothing that fits goes on to the hand that its neighbours do not have.
 */
function figuresInTurn({ seed, stage }: Wishes, random: Random): Figure[] {
  if (stage === undefined) return mixed(FIGURES, random);
  const deck = shuffled(seededRandom(seed), FIGURES);
  return [0, 2, 1, 3].flatMap((ahead) =>
    mixed(deck.filter((_, index) => index % 4 === (stage + ahead) % 4), random)
  );
}

/** Patterns suit more gravities and would crowd the pictures out, so those often go first. */
function mixed(figures: Figure[], random: Random): Figure[] {
  const order = shuffled(random, figures);
  return random() < 0.5 ? order : order.sort((a, b) => Number(a.turns) - Number(b.turns));
}

/** Nothing if the figure does not come in the size and shape that are wished for. */
function levelOf(
  figure: Figure,
  brief: Brief,
  random: Random,
): LinkLevel | undefined {
  const { difficulty, upright = false, place, gravity } = brief;
  const wanted = scaled(difficulty, 34, upright ? 92 : 104);
  for (let pose = 0; pose < POSES_A_FIGURE; pose++) {
    const sketch = posed(figure, random);
    if (!fitsScreen(sketch, upright)) continue;
    const drawn = dressed(sketch, dressFor(brief, random), random);
    if (!drawn) continue;
    const tiles = countTiles(drawn.board);
    if (Math.abs(tiles - wanted) > SIZE_TOLERANCE) continue;
    const level = linkLevel(drawn.board, {
      ...drawn,
      format: 2,
      theme: place,
      ...TILES_OF[place] && { tiles: TILES_OF[place] },
      gravity,
      kinds: Math.round(tiles / copiesFor(brief)),
      timeLimit: clockFor({ board: drawn.board, timeBonus: 0 }, scaled(difficulty, 8, 6)),
    });
    if (problems(level).length === 0 && isForgiving(level, random)) return level;
  }
}

/**
 * The fewer copies there are of each face, the longer a pair takes to find. Four is the hardest,
 * since a face with only two cannot be paired wrongly.
 */
function copiesFor({ difficulty, gravity }: Brief): number {
  return scaled(difficulty, 7, 4) + (CROWDING[gravity] ?? 0) * scaled(difficulty, 1.5, 0.2);
}

/** A board that is nearly square will do on a wide screen. */
function fitsScreen(sketch: Sketch, upright: boolean): boolean {
  const [width, height] = [sketch[0].length, sketch.length];
  const [columns, rows] = upright ? ROOM.upright : ROOM.wide;
  return width <= columns && height <= rows && (upright ? height >= width : width >= height - 1);
}

/** Ice comes in above difficulty 1, and brittle walls above 2. The glacier is icy at any. */
function dressFor({ difficulty, place, gravity }: Brief, random: Random): Dress {
  return {
    gravity,
    ice: random() < (place === "glacier" ? 0.9 : scaled(difficulty, 0, 0.95)),
    brittle: random() < scaled(difficulty, -0.2, 0.6),
  };
}

function gravityFor({ difficulty, stage }: Wishes, random: Random): Gravity {
  if (stage !== undefined) return GRAVITIES[(stage - 1) % GRAVITIES.length];
  return random() < scaled(difficulty, 0.65, 0.1) ? "none" : oneOf(random, GRAVITIES);
}

const generator: LevelGenerator<LinkLevel> = { version: 1, generate };

export default generator;
