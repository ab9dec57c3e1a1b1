import { Pause } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { State } from "../../core/state.ts";
import { toast } from "../../ui/controls/notices.tsx";
import { isEmbedded } from "../../ui/page/build_info.ts";
import { createSession, LIVE_INPUT, type Session } from "../../ui/session.ts";
import { ask } from "../../ui/solving/ask.ts";
import { WALL_CLOCK } from "../../ui/wall_clock.ts";
import { begin } from "./attempt.ts";
import { PauseDialog } from "./dialogs/pause_dialog.tsx";
import { PlainResult } from "./dialogs/plain_result.tsx";
import { StartDialog } from "./dialogs/start_dialog.tsx";
import { useResultDue } from "./dialogs/use_result_due.ts";
import { useResultParts } from "./dialogs/use_result_parts.ts";
import { useOwnDetours } from "./detours.ts";
import { engineShare } from "./game_parts.ts";
import { GameScreen } from "./game_screen.tsx";
import type { LiveGameProps, PlayerProps } from "./player_props.ts";
import { useSoundtrack } from "./soundtrack.ts";
import { useGame } from "./use_game.ts";
import { Waiting } from "./waiting.tsx";

/** Plays one attempt at a level of any game, from the start dialog to the result. */
export function Player(props: PlayerProps): VNode {
  const { attempt, clock = WALL_CLOCK } = props;
  const name = attempt.level.game;
  // A stored game must be run again, and a free look at the board would stretch a time limit.
  const early = props.early && !attempt.resume && (attempt.relaxed || !attempt.level.timeLimit);
  const { value, ...waiting } = useGame(
    attempt.level,
    { ...props, early },
    async ({ game }, signal) => {
      const begun = await begin(attempt, game, ask(name, { signal }).deal);
      const session = createSession(begun.run, clock, LIVE_INPUT, engineShare(name));
      if (signal.aborted) session.dispose();
      signal.addEventListener("abort", session.dispose);
      return { session, begun };
    },
    [attempt],
  );
  if (!value) return <Waiting {...waiting} exit={props.exit} />;
  return <LiveGame key={value} {...props} {...value} />;
}

function LiveGame(props: LiveGameProps): VNode {
  const { session, begun, view, exit } = props;
  const onAgain = props.onward ? undefined : props.onAgain;
  const phase = session.phase.value;
  const eager = props.attempt.eager && !props.attempt.resume && !begun.warning;
  const [started, setStarted] = useState(eager || begun.resumed);
  const resultDue = useResultDue(phase === "over", view.finaleMs?.(session.state));
  const { value: parts, failure } = useResultParts(session, view);
  const ownDetours = useOwnDetours();
  const detours = props.detours ?? ownDetours;
  const [detour] = detours.taken;

  useLayoutEffect(() => pauseWhenAway(session), []);
  useLayoutEffect(() => {
    if (begun.damage) toast(begun.damage, { kind: "error" });
    if (eager && !document.hidden) session.resume();
    return props.follow(session, begun);
  }, []);
  useLayoutEffect(() => {
    if (phase === "running") setStarted(true);
  }, [phase]);
  // Forward in the history can lead to a detour from a game that a new one has replaced.
  useLayoutEffect(() => void (detour && phase !== "over" && detours.back()), [
    detours.taken.length,
  ]);
  // A practice game, and a result that is shown again after a reload, are no news.
  useLayoutEffect(() => {
    if (phase === "over" && !begun.over && !props.onBack) tellParentPage(session.state);
  }, [phase]);
  useSoundtrack(session, view);

  if (detour && phase === "over") {
    if (!parts) {
      return <Waiting failure={failure} exit={{ label: "app.back", run: detours.back }} />;
    }
    return <parts.screens.Detour {...props} {...parts} detours={detours} Player={Player} />;
  }
  const paused = phase === "paused";
  return (
    <GameScreen
      {...props}
      onAgain={onAgain}
      veil={paused ? started ? "hidden" : "blurred" : undefined}
      pause={{
        label: "app.pause",
        icon: Pause,
        key: ["P", "Escape"],
        pad: "Start",
        run: session.pause,
      }}
    >
      {paused && !started && (
        <StartDialog
          run={session.run}
          view={view}
          warning={begun.warning}
          exit={exit}
          intro={props.intro?.()}
          onStart={session.resume}
        >
          {props.beforeStart?.(session)}
        </StartDialog>
      )}
      {paused && started && (
        <PauseDialog
          session={session}
          view={view}
          exit={exit}
          onAgain={onAgain}
          endCost={props.endCost}
        />
      )}
      {resultDue && parts && <parts.screens.Result {...props} {...parts} detours={detours} />}
      {resultDue && failure && <PlainResult {...props} failure={failure} />}
    </GameScreen>
  );
}

/** In another site's frame, tells that site how a game ended. */
export function tellParentPage({ outcome, score, time }: State): void {
  if (!isEmbedded() || outcome === "playing") return;
  parent.postMessage({ type: "linkshot:finished", outcome, score, time }, "*");
}

/** Pauses when the page is hidden or left, is given a file or loses a pad. Returns the way to stop. */
function pauseWhenAway({ pause }: Session): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  document.addEventListener("visibilitychange", () => document.hidden && pause(), options);
  // A file takes a while to read, and an error about it would cover a running game.
  for (const type of ["pagehide", "dragenter", "drop", "paste", "gamepaddisconnected"]) {
    addEventListener(type, pause, options);
  }
  return () => listening.abort();
}
