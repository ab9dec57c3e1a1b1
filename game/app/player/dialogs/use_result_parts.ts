import { useEffect, useState } from "preact/hooks";
import { type Loaded, useAsync } from "../../../ui/page/use_async.ts";
import type { Session } from "../../../ui/session.ts";
import type { ResultView, View } from "../../../ui/view.ts";
import { loadMessages } from "../../../ui/words/language.ts";
import { type LaterScreens, loadLaterScreens } from "../../on_demand.tsx";

/** The level's own files get the network to themselves for this long. */
const DELAY_MS = { playing: 1000, waiting: 5000 };

interface ResultParts {
  screens: LaterScreens;
  resultView: ResultView;
}

/**
 * Loads all that the end of a game needs while the game is played, so that it is there even if the
 * network has gone by then. If that fails, it is tried again when the game ends.
 */
export function useResultParts(session: Session, view: View): Loaded<ResultParts | undefined> {
  const phase = session.phase.value;
  const [wanted, setWanted] = useState(false);
  useEffect(() => {
    const want = (): void => setWanted(true);
    const timer = setTimeout(want, DELAY_MS[phase === "running" ? "playing" : "waiting"]);
    const stop = session.revision.subscribe(() => session.run.moves.length > 0 && want());
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [phase]);

  const over = phase === "over";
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
