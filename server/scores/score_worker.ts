/** Checks scores for `score_checker.ts`, many at a time. */
import type { Level } from "../../game/core/level.ts";
import { type Message, Refusal } from "../../game/core/message.ts";
import type { Proof } from "../../game/core/moves.ts";
import { makeDaily } from "../../game/level/dailies.ts";
import { loadSolver } from "../../game/level/games.ts";
import { LibraryError } from "../../game/library/library_error.ts";
import { proofIn, scoreCheck, type Terms } from "../../game/library/score_check.ts";
import { TimeSlices } from "./time_slices.ts";

export type Job =
  | { job: "read"; level: Level; replay: unknown }
  | { job: "check"; level: Level; proof: Proof; terms: Terms }
  | { job: "needsProof"; level: Level; seed: number }
  | { job: "daily"; game: string; day: number };

export type CheckRequest = Job & { number: number; budgetSeconds: number };

export type CheckResult =
  | { answer: unknown }
  | { refusal: Message; code: LibraryError["code"]; path: string }
  | { failure: string };

let slices: TimeSlices | undefined;

async function answerTo(request: CheckRequest): Promise<unknown> {
  slices ??= new TimeSlices(request.budgetSeconds);
  switch (request.job) {
    case "read":
      return proofIn(request.replay, request.level);
    case "check":
      return slices.run(await scoreCheck(request.level, request.proof, request.terms));
    case "daily":
      return slices.run(await makeDaily(request.game, request.day));
    case "needsProof": {
      const { level, seed } = request;
      const { deal } = await loadSolver(level.game);
      const dealt = deal && await slices.run(deal({ ...level, solution: undefined }, seed));
      return dealt?.warning !== undefined;
    }
  }
}

async function resultOf(request: CheckRequest): Promise<CheckResult> {
  try {
    return { answer: await answerTo(request) };
  } catch (error) {
    if (!(error instanceof Refusal)) return { failure: String(error) };
    const code = error instanceof LibraryError ? error.code : "invalid";
    return { refusal: error.reason, code, path: error.path };
  }
}

addEventListener("message", async ({ data }: MessageEvent<CheckRequest>) => {
  postMessage([data.number, await resultOf(data)]);
});
