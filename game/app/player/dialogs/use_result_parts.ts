import { useEffect, useState } from "preact/hooks";
import { type Loaded, useAsync } from "../../../ui/page/use_async.ts";
import type { Session } from "../../../ui/session.ts";
import type { ResultView, View } from "../../../ui/view.ts";
import { loadMessages } from "../../../ui/words/language.ts";
import { type LaterScreens, loadLaterScreens } from "../../on_demand.tsx";

interface ResultParts {
  screens: LaterScreens;
  resultView: ResultView;
}

/** In play time. Most players are still looking at the board, so loading holds up no animation. */
const LOADS_AFTER_MS = 1000;

/**
 * Loads all that the end of a game needs early in play, so that it is there even if the network has
 * gone by then. If that fails, it is tried again when the game ends.
 */
export function useResultParts(session: Session, view: View): Loaded<ResultParts | undefined> {
  const [wanted, setWanted] = useState(false);
  useEffect(() =>
    session.revision.subscribe(() => {
      if (session.run.moves.length > 0 || session.state.time >= LOADS_AFTER_MS) setWanted(true);
    }), []);

  const over = session.phase.value === "over";
  return useAsync(async () => {
    if (!wanted && !over) return;
    const [screens, { default: resultView }] = await Promise.all([
      loadLaterScreens(),
      view.loadResult(),
      loadMessages("result"),
    ]);
    return { screens, resultView };
  }, [wanted || over, over]);
}
