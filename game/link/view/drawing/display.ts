/** What is shown on a board beside the game's own state. No rule reads it. */
import type { Cell } from "../../../core/level.ts";
import {
  createEffects,
  easeOut,
  type Effect,
  type Effects,
  type Timing,
} from "../../../ui/canvas/effects.ts";
import { isIced } from "../../board/covers.ts";
import { cellOf, type Grid, markAt, type Pair, type Spot } from "../../board/grid.ts";
import { ICE_MARK } from "../../board/marks.ts";
import type { Layout } from "../layout.ts";
import type { Footprint } from "./footprint.ts";
import type { LinkTheme } from "./tiles.ts";

export interface Display {
  selected?: Spot;
  hovered?: Spot;
  /** Absent until the keyboard is used. */
  cursor?: Cell;
  /** The pair that a hint, or the coach, points out. */
  pointedOut?: { pair: Pair; path: Cell[] };
  /** How the tiles that are not at rest move, by the spot that each now belongs to. */
  motions: Effects<Motion, Spot>;
  /** Drawn over the tiles. */
  effects: Effects<BoardEffect>;
  /** When a move last made a sound, on the wall clock. */
  soundedAt: number;
}

/** What one frame is drawn with. */
export interface Frame extends LinkTheme {
  layout: Layout;
}

export interface BoardEffect extends Effect<Frame> {
  footprint: Footprint;
}

export type Motion =
  & Timing
  & { spot: Spot }
  & ({ kind: "slide"; from: Cell } | { kind: "lift" | "shake" | "appear" });

/**
 * A click picks the tile that the rules have on a cell, even in mid-slide. A slide is over sooner
 * than anyone can click again, so that is also the tile that the player sees there.
 */
const SLIDE_MS = 170;
const MOTION_MS = { lift: 110, shake: 320, appear: 240 };
/** Those of two matches. More would bury the board in fast play or a fast replay. */
const MOST_EFFECTS = 16;

export function createDisplay(): Display {
  return {
    motions: createEffects(),
    effects: createEffects({ most: MOST_EFFECTS }),
    soundedAt: -Infinity,
  };
}

export function animate(
  { motions }: Display,
  spot: Spot,
  kind: keyof typeof MOTION_MS,
  delay = 0,
): void {
  motions.add({ spot, kind, delay, ms: MOTION_MS[kind] }, spot);
}

export function slideTiles(display: Display, grid: Grid, slides: Pair[]): void {
  const { motions } = display;
  const origins = slides.map(([from]) => shownAt(display, grid, from));
  for (const [from] of slides) motions.playing.delete(from);
  slides.forEach(([, spot], index) =>
    motions.add({ spot, kind: "slide", from: origins[index], ms: SLIDE_MS }, spot)
  );
}

/** Where the tile of a spot is drawn, in cells and fractions of them. */
export function shownAt({ motions }: Display, grid: Grid, spot: Spot): Cell {
  const [column, row] = cellOf(grid, spot);
  const playing = motions.playing.get(spot);
  if (playing?.effect.kind !== "slide") return [column, row];
  const { from } = playing.effect;
  const left = 1 - easeOut(playing.progress);
  return [column + (from[0] - column) * left, row + (from[1] - row) * left];
}

/** What a tile painter is given for a spot. */
export function marksAt(grid: Grid, spot: Spot): string {
  return isIced(grid, spot) ? markAt(grid, spot) + ICE_MARK : markAt(grid, spot);
}
