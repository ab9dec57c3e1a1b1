import { Pause } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { recordReplay } from "../../core/replay.ts";
import { Button } from "../../ui/controls/button.tsx";
import { useKeys } from "../../ui/input/keys.ts";
import { t } from "../../ui/words/language.ts";
import type { Session } from "../../ui/session.ts";
import { GameScreen } from "./game_screen.tsx";
import { PauseDialog } from "./pause_dialog.tsx";
import { ResultDialog } from "./result_dialog.tsx";
import { useSoundtrack } from "./soundtrack.ts";
import { StartDialog } from "./start_dialog.tsx";
import { useResultDue } from "./use_result_due.ts";
import { type Attempt, type Sitting, useSession } from "./use_session.ts";
import { type Exit, Waiting } from "./waiting.tsx";
import { Watch } from "./watch.tsx";

interface PlayerProps {
  attempt: Attempt;
  subtitle?: string;
  coach?: boolean;
  exit: Exit;
  onAgain(): void;
  /** The address of the next level. */
  next?: string;
  /** Follows each session; what it returns is called when that session is left. */
  follow(session: Session): () => void;
  /** More for the start dialog, and for the result dialog. */
  beforeStart?: ComponentChildren;
  afterResult(session: Session): ComponentChildren;
}

/** Plays one attempt at a level of any game, from the start dialog to the result. */
export function Player(props: PlayerProps): VNode {
  const { value: sitting, failure } = useSession(props.attempt);
  if (!sitting) return <Waiting failure={failure} exit={props.exit} />;
  return <SeatedPlayer key={sitting} {...props} {...sitting} />;
}

function SeatedPlayer(props: PlayerProps & Sitting): VNode {
  const { session, view, attempt, exit, onAgain } = props;
  const phase = session.phase.value;
  const eager = attempt.eager && !props.warning;
  const [started, setStarted] = useState(eager || attempt.resume !== undefined);
  const resultDue = useResultDue(phase === "over");
  const [watching, setWatching] = useState(false);

  useLayoutEffect(() => {
    if (eager && !document.hidden) session.resume();
    return props.follow(session);
  }, []);
  useSoundtrack(session, view);
  useKeys(({ key, repeat }) => {
    if (watching || repeat || (key !== "Escape" && key.toLowerCase() !== "p")) return false;
    session.pause();
    return true;
  }, "frame");

  if (watching) {
    return (
      <Watch
        replay={recordReplay(session.run)}
        onExit={() => setWatching(false)}
      />
    );
  }
  const paused = phase === "paused";
  const start = (): void => {
    setStarted(true);
    session.resume();
  };
  return (
    <GameScreen
      {...props}
      veil={paused ? started ? "hidden" : "blurred" : undefined}
      buttons={
        <Button
          compact="icon"
          icon={Pause}
          label={t("app.pause")}
          shortcut="P"
          onClick={session.pause}
        />
      }
    >
      {paused && !started && (
        <StartDialog
          run={session.run}
          view={view}
          warning={props.warning}
          exit={exit}
          onStart={start}
        >
          {props.beforeStart}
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
          {props.afterResult(session)}
        </ResultDialog>
      )}
    </GameScreen>
  );
}
