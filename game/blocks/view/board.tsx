import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../../ui/language.ts";
import type { BoardProps } from "../../ui/view.ts";
import { type BlocksState, rowsToGo } from "../state.ts";
import type { BlocksAction } from "../types.ts";
import { Coach } from "./coach.tsx";
import { tryMove } from "./input.ts";
import { Pad } from "./pad.tsx";
import { startPlay } from "./play.ts";
import { preferences } from "./preferences.ts";
import { createRepeater } from "./repeat.ts";

export function Board({ session, coach }: BoardProps<BlocksState, BlocksAction>): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const repeater = useMemo(
    () => createRepeater((action) => tryMove(session, action), () => preferences.peek()),
    [session],
  );
  useLayoutEffect(() => startPlay(canvas.current!, session, repeater), [session]);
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

/** For a screen reader: the eye has the same figure on the canvas, beside the field. */
export function Figures({ state }: { state: BlocksState }): VNode {
  const { level, lines } = state;
  const text = level.goal === "clear"
    ? t("blocks.rowsLeft", { count: rowsToGo(state) })
    : level.goal === "lines"
    ? t("blocks.linesOf", { lines, goal: level.lines })
    : t("blocks.lineCount", { count: lines });
  return <span class="unseen">{text}</span>;
}
