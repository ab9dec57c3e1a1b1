/** Rates one level or pack at a time for `background_verdicts.ts`, on at most half of a core. */
import { setTimeout as delay } from "node:timers/promises";
import type { Search } from "../../game/core/search.ts";
import type { Rating, ShelfName } from "../../game/library/community/community.ts";
import { KINDS } from "../storage/shelves.ts";
import { rate, type RunSearch } from "./rating.ts";

export interface RatingRequest {
  shelf: ShelfName;
  json: string;
}

export type RatingResult = { rating: Rating } | { failure: string };

/** The work that one level or pack may take. What is undecided by then is `unknown`. */
const BUDGET_MS = 60_000;
const SLICE_MS = 20;

function withinBudget(): RunSearch {
  const outOfTime = new Error();
  let spentMs = 0;
  return async <T>(search: Search<T>) => {
    while (spentMs < BUDGET_MS) {
      const start = performance.now();
      let step = search.next();
      while (!step.done && performance.now() - start < SLICE_MS) step = search.next();
      const sliceMs = performance.now() - start;
      spentMs += sliceMs;
      await delay(sliceMs);
      if (step.done) return step.value;
    }
    try {
      // Thrown inside the search, so that its `finally` blocks run.
      search.throw(outOfTime);
    } catch (error) {
      if (error !== outOfTime) throw error;
    }
  };
}

async function answer({ shelf, json }: RatingRequest): Promise<RatingResult> {
  try {
    return { rating: await rate(KINDS[shelf].levelsIn(JSON.parse(json)), withinBudget()) };
  } catch (error) {
    return { failure: String(error) };
  }
}

addEventListener("message", async ({ data }: MessageEvent<RatingRequest>) => {
  postMessage(await answer(data));
});
