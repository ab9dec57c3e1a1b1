import { formatExactTime, formatTime } from "../../../core/clock.ts";
import { rankOf } from "../../../core/rank.ts";
import type { ResultView } from "../../../ui/view.ts";
import { formatNumber } from "../../../ui/words/format.ts";
import { t } from "../../../ui/words/language.ts";
import { formatMark, markOf, scoreStands } from "../../progress/results.ts";
import type { Detours } from "../detours.ts";
import type { LiveGameProps } from "../player_props.ts";

/** A player whose game is over. */
export interface ResultProps extends LiveGameProps {
  resultView: ResultView;
  detours: Detours;
}

/** The best that this game is to be held against, in words. Empty if there is none. */
export function bestToBeat({ session, begun, bestBefore }: ResultProps): string {
  return scoreStands(session.run) && !begun.relaxed ? formatMark(bestBefore) : "";
}

export function isRecord({ session, begun, bestBefore }: ResultProps): boolean {
  const { score, time = Infinity } = markOf(session.run, begun.relaxed);
  return score > (bestBefore?.score || Infinity) || time < (bestBefore?.time ?? 0);
}

/** Whether the time is what the result leads with, and the score only one of its figures. */
export function leadsWithTime({ session: { state } }: ResultProps): boolean {
  return state.outcome === "won" && rankOf(state.level) === "time";
}

/** The time played or else the score, then the game's own figures, in words. */
export function figuresOf(props: ResultProps): { label: string; value: string }[] {
  const { session, resultView } = props;
  const { time, score } = session.state;
  const clock = resultView.exactTime ? formatExactTime(time) : formatTime(time);
  return [
    leadsWithTime(props)
      ? { label: t("app.score"), value: formatNumber(score) }
      : { label: t("app.time"), value: clock },
    ...resultView.figures(session.run).map(({ label, value }) => ({
      label: t(label),
      value: typeof value === "number" ? formatNumber(value) : value,
    })),
  ];
}
