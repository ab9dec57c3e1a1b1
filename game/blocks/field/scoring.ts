/** What a locked piece is worth. */
import type { Falling } from "./falling.ts";
import { type Field, isFilled } from "./field.ts";
import type { Point } from "./pieces.ts";
import type { Options } from "../types.ts";

export type Spin = "none" | "mini" | "full";

/** What one piece passes on to the next. */
export interface Streak {
  /** How many pieces in a row have cleared lines. */
  clears: number;
  /** Whether the last clear was four lines or a T-spin. */
  hard: boolean;
}

export interface Award {
  lines: number;
  spin: Spin;
  backToBack: boolean;
  /** The first clear of a run is step 0. */
  combo: number;
  points: number;
}

/** By lines cleared. A level that starts with full rows can clear more: that scores the last entry. */
const POINTS: Record<Spin, number[]> = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400],
  full: [400, 800, 1200, 1600],
};
const COMBO_POINTS = 50;
const LAST_KICK = 4;

/** Of the T's square, clockwise from the top left: those at `turn` and after it are in front. */
export const CORNERS: Point[] = [[0, 2], [2, 2], [2, 0], [0, 0]];

export function spinOf(field: Field, { piece, kick }: Falling): Spin {
  if (piece.kind !== "T" || kick === undefined) return "none";
  const filled = CORNERS.map(([x, y]) => isFilled(field, piece.x + x, piece.y + y));
  if (filled.filter(Boolean).length < 3) return "none";
  const frontFilled = filled[piece.turn] && filled[(piece.turn + 1) % 4];
  return frontFilled || kick === LAST_KICK ? "full" : "mini";
}

/** The one piece that can make a clear of each special sort, and the most lines that it clears. */
export const CLEARERS = { spins: { kind: "T", most: 3 }, fours: { kind: "I", most: 4 } } as const;

/** How many of the lines that a piece clears count toward the goal. */
export function linesCounted(counts: Options["counts"], lines: number, spun: boolean): number {
  return counts === "any" || (counts === "spins" ? spun : lines >= 4) ? lines : 0;
}

/** Scores a piece and carries `streak` on. `speed` is the level before its lines count. */
export function award(streak: Streak, lines: number, spin: Spin, speed: number): Award {
  const hard = lines >= 4 || spin !== "none";
  const backToBack = lines > 0 && hard && streak.hard;
  const combo = lines > 0 ? streak.clears : 0;
  streak.clears = lines > 0 ? streak.clears + 1 : 0;
  if (lines > 0) streak.hard = hard;
  const base = POINTS[spin][Math.min(lines, POINTS[spin].length - 1)];
  const points = (base * (backToBack ? 1.5 : 1) + combo * COMBO_POINTS) * speed;
  return { lines, spin, backToBack, combo, points };
}
