import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { SpriteCache } from "../../ui/canvas/sprites.ts";
import { useActions } from "../../ui/input/actions.ts";
import { usePane } from "../../ui/input/pane.tsx";
import type { BoardProps } from "../../ui/view.ts";
import type { BlocksState } from "../state.ts";
import { ACTIONS, type BlocksAction } from "../types.ts";
import { Coach } from "./coach.tsx";
import { tryMove } from "./input/input.ts";
import { Pad } from "./input/pad.tsx";
import { startPlay } from "./play.ts";
import { useKeyCaps } from "./settings/key_caps.ts";
import { keyNames, preferences } from "./settings/preferences.ts";
import { createRepeater } from "./input/repeat.ts";

export function Board(
  { session, theme, coach }: BoardProps<BlocksState, BlocksAction, SpriteCache>,
): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const repeater = useMemo(
    () => createRepeater((action) => tryMove(session, action), () => preferences.peek()),
    [session],
  );
  const pane = usePane();
  useKeyCaps();
  // For the list of keys only: `listenToKeyboard` makes the moves.
  useActions(
    ACTIONS.map((move) => ({
      label: `blocks.${move}` as const,
      help: { keys: keyNames(move).join("\u2002") },
    })),
  );
  useLayoutEffect(() => startPlay(canvas.current!, session, theme, repeater, pane), [
    session,
    theme,
  ]);
  return (
    <div class="blocks-board">
      <div class="blocks-field">
        {coach && !session.watching && <Coach session={session} />}
        <canvas ref={canvas} role="img" />
      </div>
      {!session.watching && <Pad repeater={repeater} />}
    </div>
  );
}
