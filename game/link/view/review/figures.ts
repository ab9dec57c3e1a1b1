import { playMove, type Run, startRun } from "../../../core/run.ts";
import type { ResultFigure } from "../../../ui/view.ts";
import { newerFields } from "../../faces.ts";
import { type LinkState, percentCleared } from "../../state.ts";
import type { LinkAction } from "../../types.ts";

export function figures(run: Run<LinkState, LinkAction>): ResultFigure[] {
  const combo = bestCombo(run);
  return [{ label: "result.bestCombo", value: combo ? `×${combo}` : "–" }, progress(run.state)];
}

/** The state forgets a combo once it ends, so the moves are played again. */
function bestCombo({ game, state, setup, moves }: Run<LinkState, LinkAction>): number {
  const again = startRun(game, state.level, setup);
  let best = 0;
  for (const move of moves) {
    playMove(again, move);
    best = Math.max(best, again.state.streak?.combo ?? 0);
  }
  return best;
}

function progress(state: LinkState): ResultFigure {
  if (state.outcome !== "won") {
    return { label: "result.cleared", value: `${percentCleared(state)}%` };
  }
  return newerFields(state.level).pairs.length > 0
    ? { label: "result.misses", value: state.misses.length }
    : { label: "result.pairs", value: state.tilesAtStart / 2 };
}
