/** What the player has done, as this browser remembers it. Levels are known by their address. */
import type { Signal } from "@preact/signals";
import type { Replay } from "../../core/replay.ts";
import { GAME_NAMES } from "../../level/games.ts";
import { storedSignal } from "../../ui/page/stored.ts";

export interface Best {
  /** 0 for an endless level. */
  stars: number;
  score: number;
}

export interface Unfinished {
  href: string;
  replay: Replay;
  relaxed: boolean;
}

export const bests: Signal<Record<string, Best>> = storedSignal("bests", {});

/** The game in progress, one for each of the games. */
export const unfinished: Record<string, Signal<Unfinished | null>> = Object.fromEntries(
  GAME_NAMES.map((game) => [game, storedSignal<Unfinished | null>(`unfinished.${game}`, null)]),
);

/** Whether levels start without their clocks. */
export const relaxed: Signal<boolean> = storedSignal("relaxed", false);

/** Keeps the better of each figure. */
export function mergeBests(results: Record<string, Best>): void {
  const merged = { ...bests.peek() };
  for (const [href, { stars, score }] of Object.entries(results)) {
    const before = merged[href] ?? { stars, score };
    merged[href] = { stars: Math.max(stars, before.stars), score: Math.max(score, before.score) };
  }
  bests.value = merged;
}
