/** Marks the tab's history entries, so that a reload or Back can be told from opening a level. */
import type { Visit } from "../../progress/games.ts";

/** The visit of the present history entry, which becomes one if it is not yet. */
export function currentVisit(): Visit {
  return history.state?.visit ?? beginVisit(false);
}

export function beginVisit(anew: boolean): Visit {
  const visit = { id: Math.random(), anew };
  history.replaceState({ visit }, "");
  return visit;
}
