/** Marks the tab's history entries, so that a reload or Back can be told from opening a level. */
import { useEffect, useState } from "preact/hooks";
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

/** Watching a game's replay has a history entry of its own, so Back returns to the result. */
export function useWatching(visit: Visit): [boolean, (watching: boolean) => void] {
  const isMarked = (): boolean => history.state?.watching === true;
  const [watching, setWatching] = useState(isMarked);
  useEffect(() => {
    const follow = (): void => setWatching(isMarked());
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  function change(next: boolean): void {
    if (next === isMarked()) return;
    if (next) {
      history.pushState({ visit, watching: true }, "");
      return setWatching(true);
    }
    // The mark is cleared first, so that a second press does not go back twice.
    history.replaceState({ visit }, "");
    history.back();
  }
  return [watching, change];
}
