/** Checks scores for `score_checker.ts`, many at a time. */
import type { Level } from "../../game/core/level.ts";
import { type Message, Refusal } from "../../game/core/message.ts";
import { LibraryError } from "../../game/library/library_error.ts";
import { type CheckedScore, scoreCheck } from "../../game/library/score_check.ts";
import { TimeSlices } from "./time_slices.ts";

export interface CheckRequest {
  number: number;
  level: Level;
  /** As it was sent, and still unread. */
  replay: unknown;
  budgetSeconds: number;
}

export type CheckResult =
  | { checked: CheckedScore }
  | { refusal: Message; code: LibraryError["code"]; path: string }
  | { failure: string };

let slices: TimeSlices | undefined;

async function check({ level, replay, budgetSeconds }: CheckRequest): Promise<CheckResult> {
  try {
    slices ??= new TimeSlices(budgetSeconds);
    return { checked: await slices.run(await scoreCheck(level, replay)) };
  } catch (error) {
    if (!(error instanceof Refusal)) return { failure: String(error) };
    const code = error instanceof LibraryError ? error.code : "invalid";
    return { refusal: error.reason, code, path: error.path };
  }
}

addEventListener("message", async ({ data }: MessageEvent<CheckRequest>) => {
  postMessage([data.number, await check(data)]);
});
