import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Action } from "../core/moves.ts";
import type { State } from "../core/state.ts";
import { followState, type Session } from "./session.ts";

/**
 * The state, for a component that is too large to draw at every tick. It is drawn again only when
 * one of the facts that it `shows` has changed.
 */
export function useStateFor<S extends State, A extends Action>(
  session: Session<S, A>,
  shows: (state: S) => (string | number | boolean | undefined)[],
): S {
  void useMemo(() => computed(() => shows(followState(session)).join()), [session]).value;
  return session.state;
}
