import { type Message, message } from "../../core/message.ts";
import { thingIn } from "../../messages/phrase.ts";
import type { ResultView } from "../../ui/view.ts";
import { language } from "../../ui/words/language.ts";
import { type BlocksState, speedOf } from "../state.ts";
import type { BlocksAction, BlocksLevel } from "../types.ts";

const result: ResultView<BlocksState, BlocksAction> = {
  motifOf: thingIn,
  identityOf: wallOf,
  figures: ({ state }) => [
    { label: "result.lines", value: state.lines },
    { label: "result.piecesPerSecond", value: piecesPerSecond(state) },
  ],
  exactTime: true,
  notes: resultNotes,
  advice({ outcome, level, undone }) {
    if (outcome === "won" && undone) return message("result.winWithoutUndo");
    if (outcome === "won") return message("result.keepLives");
    return message(level.pieces ? "result.blocksPuzzleAdvice" : "result.blocksAdvice");
  },
};

export default result;

/** A puzzle is known by the shape of its wall, in any colours and either way round. */
function wallOf({ board }: BlocksLevel): string {
  const rows = board.map((row) => row.replace(/[^.]/g, "#"));
  const mirrored = rows.map((row) => [...row].reverse().join(""));
  return [rows.join(), mirrored.join()].sort()[0];
}

function piecesPerSecond({ locked, time }: BlocksState): string {
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  return (time > 0 ? locked * 1000 / time : 0).toLocaleString(language.value, digits);
}

/** Explains a score that counts only the last life, and gives the totals of all the lives. */
export function resultNotes(state: BlocksState): Message[] {
  if (state.level.goal === "endless") {
    return [message("result.speedReached", { speed: speedOf(state) })];
  }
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
