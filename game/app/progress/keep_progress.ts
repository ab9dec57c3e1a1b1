import { recordReplay } from "../../core/replay.ts";
import type { Run } from "../../core/run.ts";
import type { Session } from "../../ui/session.ts";
import { mergeBests, unfinished } from "./progress.ts";

const KEEP_EVERY_MS = 2000;

/** Whether a finished game's score stands: it was won, or there was nothing to win. */
export function scoreStands({ game, state }: Run): boolean {
  return state.outcome === "won" || (game.isEndless?.(state.level) ?? false);
}

/** Stores a session's game as it goes and its result at the end. Returns the way to stop. */
export function keepProgress(session: Session, href: string, relaxed: boolean): () => void {
  const { run, state, phase } = session;
  const slot = unfinished[state.level.game];
  // A tab left paused must not write its old game over one played on since in another.
  let keptTime = state.time;

  function keep(): void {
    if (state.outcome !== "playing" || state.time === keptTime) return;
    keptTime = state.time;
    slot.value = { href, relaxed, replay: recordReplay(run) };
  }

  function finish(): void {
    if (slot.peek()?.href === href) slot.value = null;
    if (!scoreStands(run)) return;
    const stars = state.outcome === "won" ? run.game.stars(state) : 0;
    mergeBests({ [href]: { stars, score: relaxed ? 0 : state.score } });
  }

  const timer = setInterval(keep, KEEP_EVERY_MS);
  const unsubscribe = phase.subscribe(() => state.outcome === "playing" ? keep() : finish());
  addEventListener("pagehide", session.pause);
  return () => {
    keep();
    unsubscribe();
    clearInterval(timer);
    removeEventListener("pagehide", session.pause);
  };
}
