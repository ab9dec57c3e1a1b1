import { Download, Pause, Play, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { clamp } from "../../core/clamp.ts";
import { formatClock } from "../../core/clock.ts";
import { readEnding, type Replay, rerun } from "../../core/replay.ts";
import { Button } from "../../ui/controls/button.tsx";
import { useKeys } from "../../ui/input/keys.ts";
import { t, wordingOf } from "../../ui/words/language.ts";
import { toastError } from "../../ui/controls/notices.tsx";
import { createSession, followState, type Session } from "../../ui/session.ts";
import { useAsync } from "../../ui/page/use_async.ts";
import { download } from "../../ui/page/user_files.ts";
import { GameScreen } from "./game_screen.tsx";
import { type Kit, loadKit } from "./kit.ts";
import { useSoundtrack } from "./soundtrack.ts";
import { type Exit, Waiting } from "./waiting.tsx";

const SPEEDS = [1, 2, 4, 8, 0.5];
const SKIP_MS = 5000;

/** Plays a replay back, with pause, speed and seeking. */
export function Watch(props: { replay: Replay; onExit(): void }): VNode {
  const [replay] = useState(props.replay);
  const exit = { label: t("app.back"), run: props.onExit };
  const { value, failure } = useAsync(async () => {
    const kit = await loadKit(replay.level.game);
    return { ...kit, length: readEnding(kit.game, replay, ({ state }) => state.time) };
  }, []);
  if (!value) return <Waiting failure={failure} exit={exit} />;
  return <Playback {...value} replay={replay} exit={exit} />;
}

function Playback(
  { game, view, theme, replay, length, exit }: Kit & { replay: Replay; length: number; exit: Exit },
): VNode {
  // Seeking plays the moves again from the start, in a new session.
  const [cue, setCue] = useState({ time: -1, playing: true });
  const [speed, setSpeed] = useState(1);
  const session = useMemo(() => createSession(rerun(game, replay, cue.time), replay.moves), [cue]);
  const running = session.phase.value === "running";
  const ended = (): boolean =>
    session.phase.peek() === "over" ||
    (session.state.time >= length && session.run.moves.length === replay.moves.length);

  useEffect(() => session.setSpeed(speed), [session, speed]);
  useEffect(() => {
    if (cue.playing) session.resume();
    // A replay may stop short of its game's end.
    const unsubscribe = session.revision.subscribe(() => ended() && queueMicrotask(session.pause));
    return () => {
      unsubscribe();
      session.dispose();
    };
  }, [session]);
  useSoundtrack(session, view);

  const seek = (time: number): void => setCue({ time: clamp(time, 0, length), playing: running });
  const nextSpeed = (): void => setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]);
  const save = (): void => void saveReplay(replay).catch(toastError);
  function toggle(): void {
    if (running) session.pause();
    else if (ended()) setCue({ time: -1, playing: true });
    else session.resume();
  }
  useKeys(({ key, repeat }) => {
    const act = {
      " ": toggle,
      p: toggle,
      f: nextSpeed,
      d: save,
      escape: exit.run,
      arrowleft: () => seek(session.state.time - SKIP_MS),
      arrowright: () => seek(session.state.time + SKIP_MS),
    }[key.toLowerCase()];
    if (!repeat || key.startsWith("Arrow")) act?.();
    return act !== undefined;
  }, "frame");

  return (
    <GameScreen session={session} view={view} theme={theme} subtitle={t("app.replay")} exit={exit}>
      <div class="playback">
        <Button
          kind="primary"
          compact="icon"
          icon={running ? Pause : ended() ? RotateCcw : Play}
          label={t(running ? "app.pause" : "app.play")}
          shortcut="P"
          onClick={toggle}
        />
        <Timeline session={session} length={length} onSeek={seek} />
        <Button class="speed" label={t("app.speed", { speed })} shortcut="F" onClick={nextSpeed} />
        <Button
          compact="narrow"
          icon={Download}
          label={t("app.saveReplay")}
          shortcut="D"
          onClick={save}
        />
      </div>
    </GameScreen>
  );
}

function Timeline(
  { session, length, onSeek }: { session: Session; length: number; onSeek(time: number): void },
): VNode {
  // A seek can take a while, so it waits until the thumb is let go.
  const [dragged, setDragged] = useState<number>();
  const now = Math.min(length, followState(session).time);
  const clock = formatClock(Math.floor((dragged ?? now) / 1000));
  const STEPS = 200;
  const timeOf = (input: HTMLInputElement): number =>
    Math.round(input.valueAsNumber * length / STEPS);
  return (
    <>
      <input
        type="range"
        max={STEPS}
        value={Math.round(STEPS * (dragged ?? now) / (length || 1))}
        aria-label={t("app.position")}
        aria-valuetext={clock}
        onInput={({ currentTarget }) => setDragged(timeOf(currentTarget))}
        onChange={({ currentTarget }) => {
          onSeek(timeOf(currentTarget));
          setDragged(undefined);
        }}
        onPointerUp={({ currentTarget }) => currentTarget.blur()}
      />
      <span class="muted">{clock} / {formatClock(Math.floor(length / 1000))}</span>
    </>
  );
}

async function saveReplay(replay: Replay): Promise<void> {
  const { writeReplay } = await import("../../level/write.ts");
  download(wordingOf(replay.level).title, "replay.json", await writeReplay(replay));
}
