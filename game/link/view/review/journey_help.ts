/** On a journey, combos earn free hints and shuffles for the stages to come. */
import { message } from "../../../core/message.ts";
import type { Move } from "../../../core/moves.ts";
import type { Help, JourneyHelp } from "../../../ui/view.ts";
import { COMBO_MS } from "../../rules.ts";
import type { LinkState } from "../../state.ts";
import type { LinkAction } from "../../types.ts";

const HINT_COMBO = 3;
const SHUFFLE_COMBO = 5;

export const journeyHelp: JourneyHelp<LinkState, LinkAction> = {
  about: message("journey.combos", { hint: HINT_COMBO, shuffle: SHUFFLE_COMBO }),
  give: (level, { hints, shuffles }) => ({ ...level, hints, shuffles }),
  left: ({ freeHints, freeShuffles }) => ({ hints: freeHints, shuffles: freeShuffles }),
  earned: ({ moves }) => earnedBy(moves),
};

/** A match that only makes good an undo is no part of a combo here, or help could be farmed. */
function earnedBy(moves: Move<LinkAction>[]): Help {
  const earned = { hints: 0, shuffles: 0 };
  let [combo, undone] = [0, 0];
  for (const [index, move] of moves.entries()) {
    if (move.do === "match" && undone === 0) {
      combo = combo > 0 && move.t - moves[index - 1].t <= COMBO_MS ? combo + 1 : 1;
    } else {
      combo = 0;
      if (move.do === "undo") undone++;
      if (move.do === "match") undone--;
    }
    if (combo === HINT_COMBO) earned.hints++;
    if (combo === SHUFFLE_COMBO) earned.shuffles++;
  }
  return earned;
}
