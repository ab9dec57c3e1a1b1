import { type Message, message } from "../../core/message.ts";
import { countTiles } from "../board/marks.ts";
import { gravityTrait } from "../names.ts";
import type { LinkLevel } from "../types.ts";

export function traits({ board, gravity, moveLimit, timeBonus, timeLimit }: LinkLevel): Message[] {
  return [
    message("link.pairs", { count: countTiles(board) / 2 }),
    gravity !== "none" && gravityTrait(gravity),
    moveLimit > 0 && message("link.moveLimitIs", { seconds: moveLimit }),
    timeLimit > 0 && timeBonus > 0 && message("link.timeBonusIs", { seconds: timeBonus }),
  ].filter((trait) => trait !== false);
}
