import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { SpriteCache } from "../../ui/canvas/sprites.ts";
import { useActions } from "../../ui/input/actions.ts";
import { usePane } from "../../ui/input/pane.tsx";
import type { BoardProps } from "../../ui/view.ts";
import type { BlocksState } from "../state.ts";
import { allows, type BlocksAction } from "../types.ts";
import { Coach } from "./coach.tsx";
import { actionOf, listenToKeyboard, tryMove } from "./input/input.ts";
import { type Command, COMMANDS } from "./input/moves.ts";
import { Pad } from "./input/pad.tsx";
import { startPlay } from "./play.ts";
import { useKeyCaps } from "./settings/key_caps.ts";
import { preferences } from "./settings/preferences.ts";
import { createRepeater } from "./input/repeat.ts";

export function Board(
  { session, theme, coach, mustCount, onAgain }: BoardProps<BlocksState, BlocksAction, SpriteCache>,
): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  function offers(command: Command): boolean {
    if (command === "restart") return onAgain !== undefined;
    return allows(session.state.level, command) && !(mustCount && command === "undo");
  }
  const repeater = useMemo(
    () =>
      createRepeater(
        (action) => offers(action) && tryMove(session, action),
        () => preferences.peek(),
      ),
    [session],
  );
  const pane = usePane();
  useKeyCaps();
  const restart = (): void => onAgain?.();
  const commands = session.watching ? [] : COMMANDS.filter(offers);
  useActions(commands.map((command) => actionOf(command, repeater, restart)));
  useLayoutEffect(() => startPlay(canvas.current!, session, theme, repeater), [session, theme]);
  useLayoutEffect(() => {
    if (!session.watching) return listenToKeyboard(session, repeater, pane, restart);
  }, [session, onAgain]);
  return (
    <div class="blocks-board">
      <div class="blocks-field">
        {coach && !session.watching && <Coach session={session} />}
        <canvas ref={canvas} role="img" />
      </div>
      {!session.watching && <Pad offers={offers} repeater={repeater} />}
    </div>
  );
}
