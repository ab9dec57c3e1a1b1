import type { Cell } from "../core/level.ts";
import type { State } from "../core/state.ts";
import type { Grid, Pair, Spot } from "./board/grid.ts";
import type { Slope } from "./board/settle.ts";
import type { LinkLevel } from "./types.ts";

const HINT_LIVES = 1;
const SHUFFLE_LIVES = 2;

export type LinkEvent =
  | MatchEvent
  /** `pair` is back, and all that its match did has been reversed. */
  | { type: "undo" } & Pick<MatchEvent, "pair" | "slides" | "thawed" | "broken">
  | { type: "miss"; pair: Pair }
  | { type: "hint" }
  | { type: "shuffle" }
  /** A match left tiles but no move. */
  | { type: "stuck" };

export interface MatchEvent {
  type: "match";
  pair: Pair;
  /** The face of the pair's first tile, and of its second. They differ on a level with `pairs`. */
  face: number;
  otherFace: number;
  path: Cell[];
  /** Where each tile that then moved came from, and where it came to rest. */
  slides: Pair[];
  /** Where ice thawed and where walls broke, before the slides. */
  thawed: Spot[];
  broken: Spot[];
  points: number;
  combo: number;
  /** Milliseconds put back on the clock. */
  bonus: number;
}

export interface LinkState extends State<LinkLevel, LinkEvent> {
  grid: Grid;
  slope: Slope;
  tilesAtStart: number;
  tiles: number;
  /** The fewest tiles there have ever been. Only a new low restarts the limit per move. */
  fewestTiles: number;
  /** Milliseconds left to make a match; `Infinity` without a limit. */
  moveTimeLeft: number;
  /** The combo and time of the last move, if that was a match. */
  streak?: { combo: number; time: number };
  /** Tiles remain but no move does. The clocks wait, and a shuffle is free. */
  stuck: boolean;
  /** The matches that undo can take back, each with the grid before it. */
  history: { grid: Grid; match: MatchEvent }[];
  /** How many have been made. */
  shuffles: number;
  /** How many of the level's free ones are left. A shuffle when stuck uses none. */
  freeHints: number;
  freeShuffles: number;
  /** The faces of each miss, the first side first. */
  misses: [number, number][];
}

/** In lives. */
export function hintCost({ freeHints }: LinkState): number {
  return freeHints > 0 ? 0 : HINT_LIVES;
}

export function shuffleCost({ stuck, freeShuffles }: LinkState): number {
  return stuck || freeShuffles > 0 ? 0 : SHUFFLE_LIVES;
}

/** Help may not spend the last life. */
export function canAfford({ lives }: LinkState, cost: number): boolean {
  return lives > cost;
}

/** How much of the board is cleared. It reads 100 only when all of it is. */
export function percentCleared({ tiles, tilesAtStart }: LinkState): number {
  return Math.floor(100 * (tilesAtStart - tiles) / tilesAtStart);
}
