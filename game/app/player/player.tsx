import { Pause } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { recordReplay } from "../../core/replay.ts";
import { toast } from "../../ui/controls/notices.tsx";
import { createSession, LIVE_INPUT, type Session } from "../../ui/session.ts";
import { ask } from "../../ui/solving/ask.ts";
import { WALL_CLOCK } from "../../ui/wall_clock.ts";
import { OnDemand, type ShowScreen } from "../on_demand.tsx";
import { type Attempt, begin, type Begun } from "./attempt.ts";
import { PauseDialog } from "./dialogs/pause_dialog.tsx";
import { say } from "../../ui/words/language.ts";
import { ResultDialog } from "./dialogs/result_dialog.tsx";
import { StartDialog } from "./dialogs/start_dialog.tsx";
import { useResultDue } from "./dialogs/use_result_due.ts";
import type { GameParts } from "./game_parts.ts";
import { GameScreen } from "./game_screen.tsx";
import { useSoundtrack } from "./soundtrack.ts";
import { type Surroundings, useGame } from "./use_game.ts";
import { type Exit, Waiting } from "./waiting.tsx";

interface PlayerProps extends Surroundings {
  attempt: Attempt;
  subtitle?: string;
  coach?: boolean;
  /** Without one, the player offers no way out. */
  exit?: Exit;
  onAgain(): void;
  /** The address of the next level. */
  next?: string;
  /** Follows each session; what it returns is called when that session is left. */
  follow(session: Session, begun: Begun): () => void;
  /** Whether a finished game's replay is shown, where the owner keeps track of that. */
  watching?: [value: boolean, change: (value: boolean) => void];
  /** More for the start dialog, and for the result dialog. */
  beforeStart?(session: Session): ComponentChildren;
  afterResult?(session: Session, begun: Begun): ComponentChildren;
}

/** Plays one attempt at a level of any game, from the start dialog to the result. */
export function Player(props: PlayerProps): VNode {
  const { attempt, clock = WALL_CLOCK } = props;
  const name = attempt.level.game;
  const { value, ...waiting } = useGame(attempt.level, props, async ({ game }, signal) => {
    const begun = await begin(attempt, game, ask(name, { signal }).deal);
    const session = createSession(begun.run, clock, LIVE_INPUT);
    if (signal.aborted) session.dispose();
    signal.addEventListener("abort", session.dispose);
    return { session, begun };
  }, [attempt]);
  if (!value) return <Waiting {...waiting} exit={props.exit} />;
  return <LiveGame key={value} {...props} {...value} />;
}

function LiveGame(props: PlayerProps & GameParts & { session: Session; begun: Begun }): VNode {
  const { session, begun, view, exit, onAgain } = props;
  const phase = session.phase.value;
  const eager = props.attempt.eager && !props.attempt.resume && !begun.warning;
  const [started, setStarted] = useState(eager || begun.resumed);
  const resultDue = useResultDue(phase === "over");
  const ownWatching = useState(false);
  const [watching, setWatching] = props.watching ?? ownWatching;

  useLayoutEffect(() => pauseWhenAway(session), []);
  useLayoutEffect(() => {
    if (begun.damage) toast(begun.damage, { kind: "error" });
    if (eager && !document.hidden) session.resume();
    return props.follow(session, begun);
  }, []);
  useLayoutEffect(() => {
    if (phase === "running") setStarted(true);
  }, [phase]);
  // Forward in the history can lead to the replay of a game that a new one has replaced.
  useLayoutEffect(() => void (watching && phase !== "over" && setWatching(false)), [watching]);
  useSoundtrack(session, view);

  if (watching && phase === "over") {
    const back = (): void => setWatching(false);
    const show: ShowScreen = ({ Watch }) => (
      <Watch
        replay={recordReplay(session.run)}
        clock={props.clock}
        theme={props.theme}
        onExit={back}
      />
    );
    return <OnDemand show={show} exit={{ label: "app.back", run: back }} />;
  }
  const paused = phase === "paused";
  return (
    <GameScreen
      {...props}
      veil={paused ? started ? "hidden" : "blurred" : undefined}
      pause={{ label: "app.pause", icon: Pause, key: ["P", "Escape"], run: session.pause }}
    >
      {paused && !started && (
        <StartDialog
          run={session.run}
          view={view}
          warning={begun.warning}
          exit={exit}
          onStart={session.resume}
        >
          {props.beforeStart?.(session)}
        </StartDialog>
      )}
      {paused && started && (
        <PauseDialog session={session} view={view} exit={exit} onAgain={onAgain} />
      )}
      {resultDue && (
        <ResultDialog
          run={session.run}
          next={props.next}
          exit={exit}
          onAgain={onAgain}
          onWatch={() => setWatching(true)}
        >
          {view.resultNotes?.(session.state).map((note) => (
            <p key={note.key} class="muted">{say(note)}</p>
          ))}
          {props.afterResult?.(session, begun)}
        </ResultDialog>
      )}
    </GameScreen>
  );
}

/** Pauses when the page is hidden or left, or is given a file. Returns the way to stop. */
function pauseWhenAway({ pause }: Session): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  document.addEventListener("visibilitychange", () => document.hidden && pause(), options);
  // A file takes a while to read, and an error about it would cover a running game.
  for (const type of ["pagehide", "dragenter", "drop", "paste"]) {
    addEventListener(type, pause, options);
  }
  return () => listening.abort();
}
