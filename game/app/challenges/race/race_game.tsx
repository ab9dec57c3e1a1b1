/** One round of a live race. It has no pause, so it does not use the `Player` and its dialogs. */
import { Flag, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../../ui/controls/button.tsx";
import { Dialog } from "../../../ui/controls/dialog.tsx";
import { createSession, LIVE_INPUT, type Session } from "../../../ui/session.ts";
import { ask } from "../../../ui/solving/ask.ts";
import { WALL_CLOCK } from "../../../ui/wall_clock.ts";
import { say, t } from "../../../ui/words/language.ts";
import { begin } from "../../player/attempt.ts";
import { useResultDue } from "../../player/dialogs/use_result_due.ts";
import type { GameParts } from "../../player/game_parts.ts";
import { GameScreen } from "../../player/game_screen.tsx";
import { tellParentPage } from "../../player/player.tsx";
import { useSoundtrack } from "../../player/soundtrack.ts";
import { useGame } from "../../player/use_game.ts";
import { Waiting } from "../../player/waiting.tsx";
import { Delivery, refusalAt } from "../play/delivery.tsx";
import { abandon, firstAttempt, keepGame, newAttempt } from "../play/games.ts";
import type { Seated } from "../play/seated.ts";
import { Countdown, useSecondsToGo } from "./countdown.tsx";
import { Lanes, LaneStrip } from "./lanes.tsx";
import { progressOf, reportProgress } from "./reports.ts";

interface Props extends Seated {
  round: number;
  /** What follows a win. */
  outcome: VNode;
}

export function RaceGame(props: Props): VNode {
  const { challenge, seat, round } = props;
  const [attempt, setAttempt] = useState(() => firstAttempt(challenge, seat, round));
  const { value, ...waiting } = useGame(attempt.level, {}, async ({ game }, signal) => {
    const { run } = await begin(attempt, game, ask(attempt.level.game, { signal }).deal);
    const session = createSession(run, WALL_CLOCK, LIVE_INPUT);
    if (signal.aborted) session.dispose();
    signal.addEventListener("abort", session.dispose);
    return { session };
  }, [attempt]);
  if (!value) return <Waiting {...waiting} exit={props.exit} />;
  const again = (): void => setAttempt(newAttempt(challenge, round));
  return <Racing key={value} {...props} {...value} onAgain={again} />;
}

function Racing(props: Props & GameParts & { session: Session; onAgain(): void }): VNode {
  const { code, challenge, feed, seat, round, session, view, theme } = props;
  const { state } = session;
  const seconds = useSecondsToGo(props);
  const started = seconds === 0;
  const over = session.phase.value === "over";
  const resultDue = useResultDue(over, view.finaleMs?.(state));
  const [ending, setEnding] = useState(false);
  const total = challenge.levels.length;

  useLayoutEffect(() => keepGame(session, seat, round), []);
  useLayoutEffect(
    () => feed.standings.subscribe((now) => now?.round !== round && abandon(session)),
    [],
  );
  useLayoutEffect(() => started ? runWhileInSight(session) : undefined, [started]);
  useLayoutEffect(() => started ? reportProgress(session, view, seat, round) : undefined, [
    started,
  ]);
  const [overBefore] = useState(over);
  useLayoutEffect(() => void (overBefore || tellParentPage(state)), [over]);
  useSoundtrack(session, view);

  if (resultDue && state.outcome === "won" && !refusalAt(code, round)) return props.outcome;
  return (
    <GameScreen
      session={session}
      view={view}
      theme={theme}
      mustCount
      live
      subtitle={total > 1 ? t("challenge.roundOf", { number: round + 1, total }) : seat.name}
      veil={started ? undefined : "hidden"}
      pause={{
        label: "app.endGame",
        icon: Flag,
        key: "Escape",
        pad: "Start",
        enabled: () => started && !over,
        run: () => setEnding(true),
      }}
    >
      <LaneStrip {...props} report={() => progressOf(session, view, round)} />
      <Countdown seconds={seconds} />
      {ending && !over && (
        <Dialog
          class="game-dialog"
          title={t("app.endGame")}
          onClose={() => setEnding(false)}
        >
          <p>{t("challenge.noPause")}</p>
          <div class="choices">
            <Button
              kind="primary"
              label={t("challenge.playOn")}
              autofocus
              onClick={() => setEnding(false)}
            />
            <Button label={t("app.endGame")} onClick={() => session.play({ do: "end" })} />
          </div>
        </Dialog>
      )}
      {resultDue && (
        <Dialog class="game-dialog" title={t("app.gameOver")}>
          {state.cause && <p>{say(state.cause)} {t("challenge.raceGoesOn")}</p>}
          <Delivery {...props} level={round} />
          <Button
            class="large"
            kind="primary"
            icon={RotateCcw}
            label={t("app.tryAgain")}
            shortcut="R"
            autofocus
            onClick={props.onAgain}
          />
          <Lanes {...props} own={seat.id} most={5} />
        </Dialog>
      )}
    </GameScreen>
  );
}

/**
 * The game waits for a player whose phone is locked, though the race's clock does not, and goes on
 * by itself as soon as it can be seen. Returns the way to stop.
 */
function runWhileInSight({ phase, pause, resume }: Session): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const follow = (): void => document.hidden ? pause() : resume();
  document.addEventListener("visibilitychange", follow, options);
  // A pause also stores the game, up to its very last move.
  addEventListener("pagehide", pause, options);
  // A session pauses itself when the device has been frozen.
  const stop = phase.subscribe((now) => now === "paused" && queueMicrotask(follow));
  return () => {
    listening.abort();
    stop();
  };
}
