import { type Message, message } from "../../core/message.ts";
import type { BlocksState } from "../state.ts";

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
