import type { Cell } from "../core/level.ts";
import type { State } from "../core/state.ts";
import type { Grid, Pair } from "./board/grid.ts";
import type { Slope } from "./board/settle.ts";
import type { LinkLevel } from "./types.ts";

export const HINT_LIVES = 1;
export const SHUFFLE_LIVES = 2;

export type LinkEvent =
  | MatchEvent
  /** `pair` is back, and each slide of its match has been reversed. */
  | { type: "undo"; pair: Pair; slides: Pair[] }
  | { type: "hint" }
  | { type: "shuffle" }
  /** A match left tiles but no move. */
  | { type: "stuck" };

export interface MatchEvent {
  type: "match";
  pair: Pair;
  face: number;
  path: Cell[];
  /** Where each tile that then moved came from, and where it came to rest. */
  slides: Pair[];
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
  shuffles: number;
}

export function shuffleCost({ stuck }: LinkState): number {
  return stuck ? 0 : SHUFFLE_LIVES;
}

/** Help may not spend the last life. */
export function canAfford({ lives }: LinkState, cost: number): boolean {
  return lives > cost;
}

/** How much of the board is cleared. It reads 100 only when all of it is. */
export function percentCleared({ tiles, tilesAtStart }: LinkState): number {
  return Math.floor(100 * (tilesAtStart - tiles) / tilesAtStart);
}
