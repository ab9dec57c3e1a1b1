import { type Message, message } from "../../core/message.ts";
import type { ResultView } from "../../ui/view.ts";
import { type BlocksState, speedOf } from "../state.ts";
import type { BlocksAction } from "../types.ts";

const result: ResultView<BlocksState, BlocksAction> = {
  figures: ({ state }) => [
    { label: "result.lines", value: state.lines },
    { label: "result.speed", value: speedOf(state) },
  ],
  notes: resultNotes,
  advice({ outcome, level }) {
    if (outcome === "won") return message("result.keepLives");
    return message(level.pieces ? "result.blocksPuzzleAdvice" : "result.blocksAdvice");
  },
};

export default result;

/** Explains a score that counts only the last life, and gives the totals of all the lives. */
export function resultNotes(state: BlocksState): Message[] {
  if (state.lostAttempts.length === 0) return [];
  const attempts = [...state.lostAttempts, state];
  const total = (figure: "score" | "lines"): number =>
    attempts.reduce((sum, attempt) => sum + attempt[figure], 0);
  return [
    message("blocks.lastLifeCounts"),
    message("blocks.allLives", {
      lives: attempts.length,
      points: total("score"),
      lines: message("blocks.lineCount", { count: total("lines") }),
    }),
  ];
}
