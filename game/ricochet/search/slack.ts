/** How far the shots of a win can stray, in aim and in time, and still win. */
import type { Search } from "../../core/search.ts";
import type { Scene } from "../physics/scene.ts";
import { type Budget, type Shot, winsFrom } from "./trial.ts";

/** A range of aims or of steps, both ends included. */
export interface Span {
  from: number;
  to: number;
}

/** Shots in order, and the width of the hardest of them in hundredths of a degree. */
export interface Line {
  shots: Shot[];
  slack: number;
}

/** A person can make a shot this wide, so the search looks for no better. */
export const COMFORTABLE = 60;
/** The fewest steps in which a person can aim and fire again. */
export const QUICKEST = 18;

/** How far off a shot is tried, in hundredths of a degree and in steps. */
const OFFSETS = {
  aim: [3, 10, 20, 35, 50, 75, 100, 150, 200, 300, 450],
  after: [1, 3, 5, 8, 12, 17, 23, 30, 42, 60],
};

export function middleOf({ from, to }: Span): number {
  return Math.round((from + to) / 2);
}

export function widthOf({ from, to }: Span): number {
  return to - from + 1;
}

/** The values that one of some winning shots can take, with all else kept. */
export function* spanOf(
  scene: Scene,
  shots: Shot[],
  [index, key]: [number, keyof Shot],
  budget: Budget,
): Search<Span> {
  const given = shots[index][key] ?? 0;
  const least = key === "after" ? Math.min(given, QUICKEST) : -Infinity;
  const ends = [given, given];
  for (const [side, sign] of [-1, 1].entries()) {
    for (const offset of OFFSETS[key]) {
      const value = Math.max(least, given + sign * offset);
      const strayed = shots.with(index, { ...shots[index], [key]: value });
      if (value === ends[side] || !(yield* winsFrom(scene, strayed, budget))) break;
      ends[side] = value;
    }
  }
  return { from: ends[0], to: ends[1] };
}
