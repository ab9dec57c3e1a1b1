/** Checks scores for `score_checker.ts`, many at a time. */
import type { Level } from "../../game/core/level.ts";
import { type Message, Refusal } from "../../game/core/message.ts";
import type { Search } from "../../game/core/search.ts";
import { makeDaily } from "../../game/level/dailies.ts";
import { loadSolver } from "../../game/level/games.ts";
import { LibraryError } from "../../game/library/library_error.ts";
import { scoreCheck, type Terms } from "../../game/library/score_check.ts";
import { TimeSlices } from "./time_slices.ts";

export type Job =
  /** `replay` is as it was sent, and still unread. */
  | { job: "check"; level: Level; replay: unknown; terms: Terms }
  | { job: "needsProof"; level: Level; seed: number }
  | { job: "daily"; game: string; day: number };

export type CheckRequest = Job & { number: number; budgetSeconds: number };

export type CheckResult =
  | { answer: unknown }
  | { refusal: Message; code: LibraryError["code"]; path: string }
  | { failure: string };

let slices: TimeSlices | undefined;

async function searchFor(job: Job): Promise<Search<unknown>> {
  if (job.job === "check") return scoreCheck(job.level, job.replay, job.terms);
  if (job.job === "daily") return makeDaily(job.game, job.day);
  const { deal } = await loadSolver(job.level.game);
  return (function* () {
    const dealt = deal && (yield* deal({ ...job.level, solution: undefined }, job.seed));
    return dealt?.warning !== undefined;
  })();
}

async function check(request: CheckRequest): Promise<CheckResult> {
  try {
    slices ??= new TimeSlices(request.budgetSeconds);
    return { answer: await slices.run(await searchFor(request)) };
  } catch (error) {
    if (!(error instanceof Refusal)) return { failure: String(error) };
    const code = error instanceof LibraryError ? error.code : "invalid";
    return { refusal: error.reason, code, path: error.path };
  }
}

addEventListener("message", async ({ data }: MessageEvent<CheckRequest>) => {
  postMessage([data.number, await check(data)]);
});
