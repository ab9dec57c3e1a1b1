import { effect, useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { listenForKeys } from "../../ui/input/keys.ts";
import { say, t } from "../../ui/words/language.ts";
import { createStage } from "../../ui/canvas/stage.ts";
import type { BoardProps } from "../../ui/view.ts";
import { gravityName } from "../names.ts";
import type { LinkState } from "../state.ts";
import type { LinkAction } from "../types.ts";
import { Bar } from "./bar.tsx";
import { drawScene } from "./drawing/draw.ts";
import { pressKey } from "./keyboard.ts";
import { createPlay, type Play } from "./play.ts";
import { listenToPointers } from "./pointer.ts";
import { describeRows } from "./speech.ts";
import { warnOfMoveLimit } from "./top_bar.tsx";

export function Board({ session, coach }: BoardProps<LinkState, LinkAction>): VNode {
  const play = useMemo(() => createPlay(session, coach), [session]);
  const canvas = useRef<HTMLCanvasElement>(null);
  const keysId = useId();
  useLayoutEffect(() => attach(canvas.current!, play), [play]);

  // With the focus on the board, a screen reader hands it the arrow keys. A deadlock's buttons
  // may have had it.
  const playing = session.phase.value === "running" && !session.watching;
  const stuck = useComputed(() => {
    void play.moves.value;
    return session.state.stuck;
  }).value;
  useEffect(() => {
    if (playing) canvas.current!.focus({ focusVisible: false });
  }, [playing, stuck]);

  const { grid: { width, height }, level } = session.state;
  return (
    <div class="link-table">
      <canvas
        ref={canvas}
        class="link-board"
        role="application"
        tabIndex={0}
        aria-label={t("link.board", { width, height, gravity: gravityName(level.gravity) })}
        aria-describedby={session.watching ? undefined : keysId}
      />
      <p id={keysId} hidden>{t("link.boardKeys")}</p>
      <Rows play={play} />
      <div class={`link-note ${coach ? "coach" : ""}`} role={coach ? "status" : undefined}>
        <Note play={play} />
      </div>
      <Bar play={play} />
    </div>
  );
}

function attach(canvas: HTMLCanvasElement, play: Play): () => void {
  const { session, camera, scene } = play;
  const stage = createStage(canvas, (context, size, now) => {
    camera.resize(size);
    return drawScene(context, camera.layout.peek(), session.state, scene, now);
  });
  if (stage.size.width > 0) camera.resize(stage.size);
  const stops = [
    stage.dispose,
    play.connect(),
    listenToPointers(canvas, play),
    listenForKeys((event) => pressKey(play, event)),
    warnOfMoveLimit(session),
    effect(() => {
      void [play.redraws.value, camera.layout.value];
      stage.invalidate();
    }),
  ];
  return () => stops.forEach((stop) => stop());
}

function Note({ play }: { play: Play }): VNode | null {
  const text = play.note.value;
  return text ? <p key={text.key}>{say(text)}</p> : null;
}

/** The whole board, for a screen reader to browse. */
function Rows({ play }: { play: Play }): VNode {
  void play.moves.value;
  const rows = describeRows(play.session.state.grid);
  return (
    <div class="unseen link-rows">
      {rows.map((text, row) => <div key={row} role="img" aria-label={text} />)}
    </div>
  );
}
