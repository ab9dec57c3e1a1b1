import { message } from "../../../core/message.ts";
import { thingIn } from "../../../messages/phrase.ts";
import type { MissedSide, ResultView } from "../../../ui/view.ts";
import type { LinkState } from "../../state.ts";
import type { Face, LinkAction } from "../../types.ts";
import { figures } from "./figures.ts";
import { journeyHelp } from "./journey_help.ts";
import { missedPairs, practiceLevel } from "./missed.ts";

const result: ResultView<LinkState, LinkAction> = {
  figures,
  journeyHelp,
  motifOf: thingIn,
  advice({ outcome, stuck }) {
    if (outcome === "won") return message("result.keepLives");
    return message(stuck ? "result.linkStuckAdvice" : "result.linkAdvice");
  },
  review(state) {
    const missed = missedPairs(state);
    if (missed.length === 0) return;
    return {
      missed: missed.map(({ pair, count }) => ({
        sides: [sideOf(pair[0]), sideOf(pair[1])],
        count,
      })),
      practice: practiceLevel(state.level, missed),
    };
  },
};

export default result;

function sideOf(face: Face): MissedSide {
  return typeof face === "string" ? { text: face } : face;
}
