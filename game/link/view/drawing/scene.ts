/** What is shown on a board beside the game's own state. No rule reads it. */
import { clamp } from "../../../core/clamp.ts";
import type { Cell } from "../../../core/level.ts";
import { prefersReducedMotion } from "../../../ui/canvas/stage.ts";
import { cellOf, type Grid, type Pair, type Spot } from "../../board/grid.ts";
import type { Layout } from "../layout.ts";
import type { DrawStill } from "./still.ts";

export interface Scene {
  selected?: Spot;
  hovered?: Spot;
  /** Absent until the keyboard is used. */
  cursor?: Cell;
  /** The pair that a hint, or the coach, points out. */
  pointedOut?: { pair: Pair; path: Cell[] };
  /** How the tiles that are not at rest move, by the spot that each now belongs to. */
  motions: Map<Spot, Motion>;
  /** Drawn over the tiles, oldest first. */
  effects: Effect[];
  drawStill: DrawStill;
}

interface Timed {
  start: number;
  ms: number;
}

export type Motion =
  & Timed
  & ({ kind: "slide"; from: Cell } | { kind: "lift" | "shake" | "appear" });

export interface Effect extends Timed {
  draw(context: CanvasRenderingContext2D, layout: Layout, progress: number): void;
}

/**
 * A click goes to the cell as the rules have it. Slides start at once and are over in less time than
 * anyone needs for the next click, so that is also the tile that the player sees there.
 */
const SLIDE_MS = 170;
const MOTION_MS = { lift: 110, shake: 320, appear: 240 };

export function progressOf({ start, ms }: Timed, now: number): number {
  return clamp((now - start) / ms, 0, 1);
}

export function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 3;
}

export function animate(scene: Scene, spot: Spot, kind: keyof typeof MOTION_MS, delay = 0): void {
  if (prefersReducedMotion()) return;
  scene.motions.set(spot, { kind, start: performance.now() + delay, ms: MOTION_MS[kind] });
}

export function slideTiles(scene: Scene, grid: Grid, slides: Pair[]): void {
  if (prefersReducedMotion()) return;
  const start = performance.now();
  const origins = slides.map(([from]) => shownAt(scene, grid, from, start));
  for (const [from] of slides) scene.motions.delete(from);
  slides.forEach(([, to], index) =>
    scene.motions.set(to, { kind: "slide", from: origins[index], start, ms: SLIDE_MS })
  );
}

/** Where the tile of a spot is drawn, in cells and fractions of them. */
export function shownAt({ motions }: Scene, grid: Grid, spot: Spot, now: number): Cell {
  const [column, row] = cellOf(grid, spot);
  const motion = motions.get(spot);
  if (motion?.kind !== "slide") return [column, row];
  const left = 1 - easeOut(progressOf(motion, now));
  return [column + (motion.from[0] - column) * left, row + (motion.from[1] - row) * left];
}

/** Forgets what has played out, and tells whether anything has not. */
export function dropFinished(scene: Scene, now: number): boolean {
  for (const [spot, motion] of scene.motions) {
    if (progressOf(motion, now) === 1) scene.motions.delete(spot);
  }
  scene.effects = scene.effects.filter((effect) => progressOf(effect, now) < 1);
  return scene.motions.size > 0 || scene.effects.length > 0;
}
