/** What the game says about an event, on the field and to a screen reader. */
import { formatNumber } from "../../ui/words/format.ts";
import { say, t } from "../../ui/words/language.ts";
import { type Award, linesCounted } from "../field/scoring.ts";
import { type BlocksEvent, type BlocksState, speedOf } from "../state.ts";
import { optionsOf } from "../types.ts";

/** The headline first. Most events have nothing to say. */
export function calloutOf(event: BlocksEvent, state: BlocksState): string[] {
  if (event.type === "restart") {
    return [t("blocks.lifeLost"), say(event.cause), t("blocks.scoreRestarts")];
  }
  if (event.type === "faster") return [t("blocks.speedIs", { speed: speedOf(state) })];
  if (event.type === "undo") return [t("blocks.undone")];
  if (event.type !== "lock" || event.award.points === 0) return [];
  const { lines, spin } = event.award;
  const counts = linesCounted(optionsOf(state.level).counts, lines, spin !== "none") === lines;
  return [...praise(event.award), ...counts ? [] : [t("blocks.notCounted")]];
}

function praise({ lines, spin, backToBack, combo, points }: Award): string[] {
  return [
    spin === "full" && t("blocks.tSpin"),
    spin === "mini" && t("blocks.miniTSpin"),
    lines > 0 && t("blocks.lineCount", { count: lines }),
    backToBack && t("blocks.backToBack"),
    combo > 0 && t("blocks.combo", { count: combo }),
    `+${formatNumber(points)}`,
  ].filter((line) => line !== false);
}
