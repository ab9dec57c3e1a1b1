/** Wins of one small level in which the quicker game scores less, so that the two orders differ. */
import type { Replay } from "../../../game/core/replay.ts";
import { recordReplay } from "../../../game/core/replay.ts";
import type { Rank } from "../../../game/core/rank.ts";
import { playBlocks } from "../grids/blocks.ts";

/** Soft drops give half the points of a hard one. `ms` is a multiple of 50, where a step falls. */
export function timedWin(rank: Rank, ms: number, points: "few" | "many"): Replay {
  const script = `@${ms} ${points === "few" ? "soft*8" : ""} hard`;
  return recordReplay(playBlocks({ format: 2, rank, size: [4, 8], lines: 1, pieces: "I" }, script));
}
