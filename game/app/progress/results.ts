/** The stars and best scores that this browser remembers. */
import { formatExactTime } from "../../core/clock.ts";
import { rankOf } from "../../core/rank.ts";
import type { Run } from "../../core/run.ts";
import { fingerprint } from "../../level/text/fingerprint.ts";
import { formatNumber } from "../../ui/words/format.ts";
import { createRecordStore, type Dated, type RecordStore } from "./record_store.ts";

/** What a game is measured by: its score or, on a level ranked by time, how long its win took. */
export interface Mark {
  /** 0 for none. */
  score: number;
  time?: number;
}

/** `at` is the time of the latest win. */
export interface Result extends Dated, Mark {
  /** 0 for an endless level. */
  stars: number;
}

/** A level as it is offered: its address, and the key of its result (see `levelKey`). */
export interface Filed {
  href: string;
  key: string;
}

export const results: RecordStore<Result> = createRecordStore<Result>({
  name: "result",
  storage: () => localStorage,
  limits: { records: 5000, characters: Infinity },
  isWhole: ({ stars, score, at, time = 0 }) => [stars, score, at, time].every(Number.isFinite),
});

/** The key of what is known by address: a paused game, a daily's result, a result of release 1. */
export function addressKey(href: string): string {
  return `@${fingerprint(href)}`;
}

/** Whether a finished game's score stands: it was won, or there was nothing to win. */
export function scoreStands({ game, state }: Run): boolean {
  return state.outcome === "won" || (game.isEndless?.(state.level) ?? false);
}

/** What a finished game may set as a best. Relaxed play sets none, nor does help set a time. */
export function markOf(run: Run, relaxed: boolean): Mark {
  const { game, state, moves } = run;
  if (relaxed || !scoreStands(run)) return { score: 0 };
  if (rankOf(state.level) === "score") return { score: state.score };
  const helped = moves.some((move) => game.keepsOffTables?.(move));
  return helped ? { score: 0 } : { score: 0, time: state.time };
}

/** Empty where there is none. */
export function formatMark({ score, time }: Mark = { score: 0 }): string {
  return time !== undefined ? formatExactTime(time) : score > 0 ? formatNumber(score) : "";
}

export function resultOf({ href, key }: Filed): Result | undefined {
  const byAddress = results.get(addressKey(href));
  return byAddress ? better(byAddress, results.get(key)) : results.get(key);
}

/** Keeps the better of each figure. False if the browser refused to store them. */
export function addResults(added: Record<string, Result>): boolean {
  return results.put(Object.fromEntries(
    Object.entries(added).map(([key, result]) => [key, better(result, results.get(key))]),
  ));
}

/**
 * Gives a result of release 1 to the level that is now at its address. This waits until the level
 * is seen, since it may be in a pack that is yet to be opened, or on a server that is out of reach.
 */
export function refile({ href, key }: Filed): void {
  const address = addressKey(href);
  const result = key === address ? undefined : results.get(address);
  if (result && addResults({ [key]: result })) results.remove(address);
}

function better(a: Result, b: Result = a): Result {
  const time = Math.min(a.time ?? Infinity, b.time ?? Infinity);
  return {
    stars: Math.max(a.stars, b.stars),
    score: Math.max(a.score, b.score),
    at: Math.max(a.at, b.at),
    ...time < Infinity && { time },
  };
}
