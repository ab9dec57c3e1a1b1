import type { VNode } from "preact";
import { t } from "../../ui/words/language.ts";
import { type BlocksState, rowsToGo } from "../state.ts";

/** For screen readers only. The canvas shows the same figure beside the field. */
export function Figures({ state }: { state: BlocksState }): VNode {
  const { level, lines, counted } = state;
  const text = level.goal === "clear"
    ? t("blocks.rowsLeft", { count: rowsToGo(state) })
    : level.goal === "lines"
    ? t("blocks.linesOf", { lines: counted, goal: level.lines })
    : t("blocks.lineCount", { count: lines });
  return <span class="unseen">{text}</span>;
}
