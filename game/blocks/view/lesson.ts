/** The tips of the first level, whose supply begins with a square, a Z and a long piece. */
import type { Label } from "../../messages/catalogue.ts";
import { dropped } from "../field/field.ts";
import { bottomOf } from "../field/pieces.ts";
import type { BlocksState } from "../state.ts";
import type { ActionName } from "../types.ts";

export interface Tip {
  text: Label;
  moves: ActionName[];
  /** Stands in for the first move's gesture. */
  gesture?: Label;
}

const TIPS = {
  slide: { text: "blocks.tipSlide", moves: ["left", "right"], gesture: "blocks.drag" },
  drop: { text: "blocks.tipDrop", moves: ["hard"] },
  hold: { text: "blocks.tipHold", moves: ["hold"] },
  turn: { text: "blocks.tipTurn", moves: ["cw"] },
  fill: { text: "blocks.tipFill", moves: [] },
} satisfies Record<string, Tip>;

/** It goes by the position alone, so it is also right after a wrong move or in a resumed game. */
export function tipFor({ field, falling: { piece }, taken, holdUsed }: BlocksState): Tip {
  if (taken === 1) {
    const isOverGap = bottomOf(dropped(field, piece)) < field.rows.length;
    return isOverGap ? TIPS.drop : TIPS.slide;
  }
  if (taken === 2 && !holdUsed) return TIPS.hold;
  return taken === 3 && piece.kind === "I" && piece.turn % 2 === 0 ? TIPS.turn : TIPS.fill;
}
