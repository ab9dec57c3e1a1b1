import type { ResultFigure, ResultView } from "../../../ui/view.ts";
import { formatClock } from "../../../core/clock.ts";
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

/** The time played, then the game's own figures. */
export function figuresOf({ session: { run, state }, resultView }: ResultProps): ResultFigure[] {
  const value = formatClock(Math.floor(state.time / 1000));
  return [{ label: "app.time", value }, ...resultView.figures(run)];
}
