import { effect, useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useActions } from "../../ui/input/actions.ts";
import { hasKeyboard, usePane } from "../../ui/input/pane.tsx";
import { say, t } from "../../ui/words/language.ts";
import { createStage } from "../../ui/canvas/stage.ts";
import type { BoardProps } from "../../ui/view.ts";
import { coversOf } from "../board/covers.ts";
import { rowsOf } from "../board/grid.ts";
import { gravityName } from "../names.ts";
import type { LinkState } from "../state.ts";
import type { LinkAction } from "../types.ts";
import { playActions, zoomActions } from "./input/actions.ts";
import type { LinkArt } from "./art.ts";
import { Bar } from "./bar.tsx";
import { Combo } from "./combo.tsx";
import { drawBoard } from "./drawing/draw.ts";
import { createStill } from "./drawing/still.ts";
import type { LinkTheme } from "./drawing/tiles.ts";
import { createPlay, type Play } from "./play.ts";
import { listenToPointers } from "./input/pointer.ts";
import { describeRows } from "./audio/speech.ts";
import { warnOfMoveLimit } from "./top_bar.tsx";
import { Backdrop } from "./looks/backdrop.tsx";
import { useChosenLooks } from "./looks/chosen.ts";
import { layMat } from "./looks/mat.ts";
import type { TileSet } from "./looks/types.ts";
import { useId } from "../../ui/page/use_id.ts";

export function Board(
  { session, coach, ...props }: BoardProps<LinkState, LinkAction, LinkArt>,
): VNode {
  const theme = useChosenLooks(props.theme, session.state.level);
  const art = useRef(theme.art);
  art.current = theme.art;
  const { extras } = props.theme.art;
  const play = useMemo(() => createPlay(session, coach, () => art.current, extras), [session]);
  const canvas = useRef<HTMLCanvasElement>(null);
  const keysId = useId();
  useLayoutEffect(() => attach(canvas.current!, play, theme), [play, theme]);
  useActions({ ...session.watching ? {} : playActions(play), ...zoomActions(play) });

  // A screen reader passes on the arrow keys only while the board has the focus. The board takes
  // it again when the no-move panel comes or goes, since the focused button may go with it.
  const pane = usePane();
  const playing = session.phase.value === "running" && !session.watching;
  const stuck = useComputed(() => {
    void play.moves.value;
    return session.state.stuck;
  }).value;
  useEffect(() => {
    if (playing && hasKeyboard(pane)) canvas.current!.focus({ focusVisible: false });
  }, [playing, stuck]);

  const { grid: { width, height }, level } = session.state;
  return (
    <div class="link-table">
      <Backdrop place={theme.art.looks.place} />
      <Combo play={play} />
      {extras && <extras.Strip play={play} />}
      <div class="link-canvases">
        <canvas
          ref={canvas}
          class="link-board"
          role="application"
          tabIndex={0}
          aria-label={t("link.board", { width, height, gravity: gravityName(level.gravity) })}
          aria-describedby={session.watching ? undefined : keysId}
        />
      </div>
      <p id={keysId} hidden>{t("link.boardKeys")}</p>
      <Rows play={play} tileSet={theme.art.looks.tileSet} />
      <div class={`link-note ${coach ? "coach" : ""}`} role={coach ? "status" : undefined}>
        <Note play={play} />
      </div>
      <Bar play={play} />
    </div>
  );
}

function attach(canvas: HTMLCanvasElement, play: Play, theme: LinkTheme): () => void {
  const { session, viewport, display } = play;
  const drawStill = createStill(session.state.level.gravity);
  const stage = createStage(canvas, (pen, size, now) => {
    viewport.resize(size, devicePixelRatio);
    const moving = [display.motions.advance(now), display.effects.advance(now)];
    const frame = { ...theme, layout: viewport.layout.peek() };
    drawBoard(pen, frame, session.state.grid, display, drawStill);
    return moving.includes(true);
  }, { keeps: true, animated: true });
  if (stage.size.width > 0) viewport.resize(stage.size, devicePixelRatio);
  const stops = [
    stage.dispose,
    play.connect(),
    listenToPointers(canvas, play),
    warnOfMoveLimit(session),
    effect(() => layMat(canvas, viewport.layout.value)),
    effect(() => void (canvas.dataset.layout = JSON.stringify(viewport.layout.value))),
    effect(() => {
      void [play.redraws.value, viewport.layout.value];
      stage.invalidate();
    }),
  ];
  return () => stops.forEach((stop) => stop());
}

function Note({ play }: { play: Play }): VNode | null {
  const text = play.note.value;
  return text ? <p key={text.key}>{say(text)}</p> : null;
}

/** The whole board, for a screen reader to browse, and as data for a script that plays it. */
function Rows({ play, tileSet }: { play: Play; tileSet: TileSet }): VNode {
  void play.moves.value;
  const { state } = play.session;
  const { grid, level: { gravity } } = state;
  const kinds = grid.matching.paired ? [...grid.matching.kind] : undefined;
  const board = { rows: rowsOf(grid), covers: grid.under && coversOf(grid), kinds, gravity };
  return (
    <div class="unseen link-rows" data-board={JSON.stringify(board)}>
      {describeRows({ state, tileSet }).map((text, row) => (
        <div key={row} role="img" aria-label={text} />
      ))}
    </div>
  );
}
