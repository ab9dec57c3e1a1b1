import { formatClock } from "../../../core/clock.ts";
import type { ResultView } from "../../../ui/view.ts";
import { formatNumber } from "../../../ui/words/format.ts";
import { t } from "../../../ui/words/language.ts";
import { scoreStands } from "../../progress/results.ts";
import type { Detours } from "../detours.ts";
import type { LiveGameProps } from "../player_props.ts";

/** A player whose game is over. */
export interface ResultProps extends LiveGameProps {
  resultView: ResultView;
  detours: Detours;
}

/** The best score that this game's is to be held against, if there is one. */
export function scoreToBeat({ session, begun, bestBefore }: ResultProps): number | undefined {
  return bestBefore && scoreStands(session.run) && !begun.relaxed ? bestBefore : undefined;
}

export function isRecord(props: ResultProps): boolean {
  return props.session.state.score > (scoreToBeat(props) ?? Infinity);
}

/** The time played, then the game's own figures, in words. */
export function figuresOf(
  { session, resultView }: ResultProps,
): { label: string; value: string }[] {
  const time = formatClock(Math.floor(session.state.time / 1000));
  return [
    { label: t("app.time"), value: time },
    ...resultView.figures(session.run).map(({ label, value }) => ({
      label: t(label),
      value: typeof value === "number" ? formatNumber(value) : value,
    })),
  ];
}
