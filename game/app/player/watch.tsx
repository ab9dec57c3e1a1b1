import { Download, Pause, Play, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { clamp } from "../../core/clamp.ts";
import { formatTime } from "../../core/clock.ts";
import { message } from "../../core/message.ts";
import { readEnding, type Replay, rerun } from "../../core/replay.ts";
import type { Run } from "../../core/run.ts";
import { ActionButton } from "../../ui/controls/action_button.tsx";
import { toastError } from "../../ui/controls/notices.tsx";
import { type UiAction, useActions } from "../../ui/input/actions.ts";
import { download } from "../../ui/page/user_files.ts";
import { createSession, followState, recordedMoves, type Session } from "../../ui/session.ts";
import { WALL_CLOCK } from "../../ui/wall_clock.ts";
import { say, t, wordingOf } from "../../ui/words/language.ts";
import type { GameParts } from "./game_parts.ts";
import { GameScreen } from "./game_screen.tsx";
import { useSoundtrack } from "./soundtrack.ts";
import { Stars } from "./stars.tsx";
import { type Surroundings, useGame } from "./use_game.ts";
import { type Exit, Waiting } from "./waiting.tsx";

const SPEEDS = [1, 2, 4, 8, 0.5];
const SKIP_MS = 5000;
const TIMELINE_STEPS = 200;
/** Before any move, even one made at 0 ms. */
const START = -1;

interface Props extends Surroundings {
  replay: Replay;
  onExit?(): void;
  /** Follows each session, of which every seek makes a new one. Returns the way to stop. */
  follow?(session: Session): () => void;
}

/** Plays a replay back, with pause, speed and seeking. */
export function Watch(props: Props): VNode {
  const [replay] = useState(props.replay);
  const exit: Exit | undefined = props.onExit && { label: "app.back", run: props.onExit };
  const { value, ...waiting } = useGame(replay.level, props, ({ game }) => ({
    length: readEnding(game, replay, ({ state }) => state.time),
  }), []);
  if (!value) return <Waiting {...waiting} exit={exit} />;
  return <Playback {...props} {...value} replay={replay} exit={exit} />;
}

function Playback(props: Props & GameParts & { length: number; exit?: Exit }): VNode {
  const { game, view, theme, replay, length, exit, clock = WALL_CLOCK } = props;
  // Seeking plays the moves again from the start, in a new session.
  const [cue, setCue] = useState({ time: START, playing: true });
  const [speed, setSpeed] = useState(1);
  const session = useMemo(
    () => createSession(rerun(game, replay, cue.time), clock, recordedMoves(replay.moves, length)),
    [cue],
  );
  const phase = session.phase.value;
  const running = phase === "running";
  const ended = phase === "over" || (!running && session.now() >= length && !session.upcoming());

  useEffect(() => session.setSpeed(speed), [session, speed]);
  useEffect(() => props.follow?.(session), [session]);
  useEffect(() => {
    if (cue.playing) session.resume();
    return session.dispose;
  }, [session]);
  useSoundtrack(session, view);

  const seek = (time: number): void => setCue({ time: clamp(time, 0, length), playing: running });
  const restart = (): void => setCue({ time: START, playing: true });
  const actions = {
    toggle: {
      label: running ? "app.pause" : "app.play",
      icon: running ? Pause : ended ? RotateCcw : Play,
      key: ["P", "Space"],
      pad: ["A", "Start"],
      run: running ? session.pause : ended ? restart : session.resume,
    },
    speed: {
      label: message("app.speed", { speed }),
      key: "F",
      pad: "RB",
      repeats: true,
      run: ({ repeat }) => repeat || setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]),
    },
    skip: {
      label: "app.position",
      key: ["ArrowLeft", "ArrowRight"],
      pad: ["ArrowLeft", "ArrowRight"],
      repeats: true,
      run: ({ key }) => seek(session.state.time + (key === "ArrowLeft" ? -SKIP_MS : SKIP_MS)),
    },
    save: {
      label: "app.saveReplay",
      icon: Download,
      key: "D",
      run: () => saveReplay(replay).catch(toastError),
    },
    back: { label: "app.back", key: "Escape", pad: "B", run: exit?.run },
  } satisfies Record<string, UiAction>;
  useActions(actions, "frame");

  return (
    <GameScreen session={session} view={view} theme={theme} subtitle={t("app.replay")} exit={exit}>
      <div class="playback">
        <div class="ending" role="status">{ended && <Ending run={session.run} />}</div>
        <ActionButton action={actions.toggle} kind="primary" compact="icon" />
        <Timeline session={session} length={length} onSeek={seek} />
        <ActionButton action={actions.speed} />
        <ActionButton action={actions.save} compact="narrow" />
      </div>
    </GameScreen>
  );
}

function Ending({ run: { game, state } }: { run: Run }): VNode {
  const won = state.outcome === "won";
  if (state.outcome === "playing") return <p>{t("app.replayStopsShort")}</p>;
  return (
    <p>
      <strong>{t(won ? "app.levelComplete" : "app.gameOver")}</strong>
      {won ? <Stars count={game.stars(state)} /> : state.cause && <span>{say(state.cause)}</span>}
    </p>
  );
}

function Timeline(
  { session, length, onSeek }: { session: Session; length: number; onSeek(time: number): void },
): VNode {
  // A seek can take a while, so it waits until the thumb is let go.
  const [dragged, setDragged] = useState<number>();
  const now = Math.min(length, followState(session).time);
  const clock = formatTime(dragged ?? now);
  const timeOf = (input: HTMLInputElement): number =>
    Math.round(input.valueAsNumber * length / TIMELINE_STEPS);
  return (
    <>
      <input
        type="range"
        max={TIMELINE_STEPS}
        value={Math.round(TIMELINE_STEPS * (dragged ?? now) / (length || 1))}
        aria-label={t("app.position")}
        aria-valuetext={clock}
        onInput={({ currentTarget }) => setDragged(timeOf(currentTarget))}
        onChange={({ currentTarget }) => {
          onSeek(timeOf(currentTarget));
          setDragged(undefined);
        }}
        onPointerUp={({ currentTarget }) => currentTarget.blur()}
      />
      <span class="muted">{clock} / {formatTime(length)}</span>
    </>
  );
}

async function saveReplay(replay: Replay): Promise<void> {
  const { writeReplay } = await import("../../level/write.ts");
  download(wordingOf(replay.level).title, "replay.json", await writeReplay(replay));
}
