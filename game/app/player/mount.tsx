/** Puts a player in any element of a Linkshot page, after `startPage`. A page can hold many. */
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { render, type VNode } from "preact";
import type { Replay } from "../../core/replay.ts";
import { Pane } from "../../ui/input/pane.tsx";
import type { Session } from "../../ui/session.ts";
import type { Attempt } from "./attempt.ts";
import { Player } from "./player.tsx";
import type { Surroundings } from "./use_game.ts";
import { Watch } from "./watch.tsx";

/** Where the moves come from: a person's attempt at a level, or a replay. */
export type Playable = Attempt | { replay: Replay };

export interface MountedPlayer {
  /** The game that is shown, to read, pause and resume. Nothing while one is loading. */
  session: ReadonlySignal<Session | undefined>;
  /** Drops the game that is shown, and shows this one. */
  load(playable: Playable): void;
  /** Stops the game and empties the element. */
  destroy(): void;
}

/** The player fills `element`, whose CSS gives it its size and its colours. It stores no progress. */
export function mountPlayer(
  element: HTMLElement,
  first: Playable,
  surroundings: Surroundings = {},
): MountedPlayer {
  const [played, practised] = [signal<Session>(), signal<Session>()];
  const session = computed(() => practised.value ?? played.value);

  function screenOf(playable: Playable): VNode {
    const shared = { ...surroundings, follow: keptIn(played) };
    if ("replay" in playable) return <Watch key={playable} {...shared} replay={playable.replay} />;
    const again = (): void => load({ ...playable, resume: undefined, eager: true });
    return (
      <Player {...shared} attempt={playable} onAgain={again} followPractice={keptIn(practised)} />
    );
  }

  function load(playable: Playable): void {
    render(<Pane>{screenOf({ ...playable })}</Pane>, element);
  }

  load(first);
  return { session, load, destroy: () => render(null, element) };
}

function keptIn(holder: Signal<Session | undefined>): (shown: Session) => () => void {
  return (shown) => {
    holder.value = shown;
    return () => holder.value = undefined;
  };
}
