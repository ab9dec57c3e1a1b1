import { message } from "../../../core/message.ts";
import type { ResultView } from "../../../ui/view.ts";
import type { LinkState } from "../../state.ts";
import type { LinkAction } from "../../types.ts";
import { figures } from "./figures.ts";
import { missedPairs, practiceLevel } from "./missed.ts";
import { MissedList } from "./missed_list.tsx";

const result: ResultView<LinkState, LinkAction> = {
  figures,
  advice({ outcome, stuck }) {
    if (outcome === "won") return message("result.keepLives");
    return message(stuck ? "result.linkStuckAdvice" : "result.linkAdvice");
  },
  review(state) {
    const missed = missedPairs(state);
    if (missed.length === 0) return;
    return { list: <MissedList missed={missed} />, practice: practiceLevel(state.level, missed) };
  },
};

export default result;
