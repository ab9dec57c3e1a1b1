/** Runs replays for `judges.ts`, one at a time. */
import type { Level } from "../../game/core/level.ts";
import { type Message, Refusal } from "../../game/core/message.ts";
import type { Replay } from "../../game/core/replay.ts";
import { judge, type Judgement } from "../../game/library/score_check.ts";

export interface Case {
  level: Level;
  replay: Replay;
}

export type Ruling =
  | { judgement: Judgement }
  | { refusal: Message; path: string }
  | { failure: string };

async function rule({ level, replay }: Case): Promise<Ruling> {
  try {
    return { judgement: await judge(level, replay) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.reason, path: error.path };
    return { failure: String(error) };
  }
}

addEventListener("message", async ({ data }: MessageEvent<Case>) => postMessage(await rule(data)));
