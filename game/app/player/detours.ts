/** The screens that a result leads to, and that lead back to it. */
import { useEffect, useRef, useState } from "preact/hooks";

export type Detour = "replay" | "practice";

export interface Detours {
  /** From the result on. A practice game has a result too, and so detours of its own. */
  taken: Detour[];
  take(detour: Detour): void;
  back(): void;
  /** Whether a reload returns to the same one. */
  lasting?: boolean;
}

export function useOwnDetours(): Detours {
  const [taken, setTaken] = useState<Detour[]>([]);
  return {
    taken,
    take: (detour) => setTaken([...taken, detour]),
    back: () => setTaken(taken.slice(0, -1)),
  };
}

export function detoursInHistory(): Detour[] {
  return history.state?.detours ?? [];
}

/** Each detour has an entry in the browser's history, so Back returns to the result. */
export function useDetoursInHistory(): Detours {
  const [taken, setTaken] = useState(detoursInHistory);
  // Going back takes a moment, in which a second press must not go back again.
  const leaving = useRef(false);
  useEffect(() => {
    function follow(): void {
      leaving.current = false;
      setTaken(detoursInHistory());
    }
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  return {
    taken,
    lasting: true,
    take(detour): void {
      if (detoursInHistory().length > taken.length) return;
      history.pushState({ ...history.state, detours: [...taken, detour] }, "");
      setTaken(detoursInHistory());
    },
    back(): void {
      if (!leaving.current) history.back();
      leaving.current = true;
    },
  };
}
