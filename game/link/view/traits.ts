import { type Message, message } from "../../core/message.ts";
import { BRITTLE_MARK, countTiles, ICE_MARK } from "../board/marks.ts";
import { newerFields } from "../faces.ts";
import { gravityTrait } from "../names.ts";
import type { LinkLevel } from "../types.ts";

export function traits(level: LinkLevel): Message[] {
  const { board, gravity, moveLimit, timeBonus, timeLimit } = level;
  const { pairs, hints, shuffles } = newerFields(level);
  return [
    message("link.pairs", { count: countTiles(board) / 2 }),
    pairs.length > 0 && message("link.traitPairs"),
    hasIce(level) && message("link.traitIce"),
    hasBrittleWalls(level) && message("link.traitBrittle"),
    gravity !== "none" && gravityTrait(gravity),
    moveLimit > 0 && message("link.moveLimitIs", { seconds: moveLimit }),
    timeLimit > 0 && timeBonus > 0 && message("link.timeBonusIs", { seconds: timeBonus }),
    hints > 0 && message("link.freeHints", { count: hints }),
    shuffles > 0 && message("link.freeShuffles", { count: shuffles }),
  ].filter((trait) => trait !== false);
}

export function hasIce(level: LinkLevel): boolean {
  return newerFields(level).covers.join("").includes(ICE_MARK);
}

export function hasBrittleWalls({ board }: LinkLevel): boolean {
  return board.join("").includes(BRITTLE_MARK);
}

/** Whether a level adds anything to the plain game that `extras/` shows. */
export function hasExtras(level: LinkLevel): boolean {
  const { faces, pairs, hints, shuffles } = newerFields(level);
  return faces.length + pairs.length + hints + shuffles > 0 || hasIce(level) ||
    hasBrittleWalls(level);
}
