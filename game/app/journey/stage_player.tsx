import { ArrowRight, Footprints, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { recordProof } from "../../core/replay.ts";
import { Button } from "../../ui/controls/button.tsx";
import { SwitchField } from "../../ui/controls/fields.tsx";
import type { UiAction } from "../../ui/input/actions.ts";
import { askToKeepStorage } from "../../ui/page/storage.ts";
import type { Session } from "../../ui/session.ts";
import type { JourneyHelp } from "../../ui/view.ts";
import { say, t } from "../../ui/words/language.ts";
import { type Attempt, type Begun, hasClock } from "../player/attempt.ts";
import { Player } from "../player/player.tsx";
import type { Exit } from "../player/waiting.tsx";
import { relaxed } from "../progress/preferences.ts";
import { whenPlayed } from "../progress/stored_game.ts";
import { Baggage, Strip } from "./figures.tsx";
import { JourneyMap } from "./map.tsx";
import { afterStage, type Ending, LOSS_COST, NO_HELP, wishesFor } from "./rules.ts";
import type { Journey } from "./saved.ts";
import { freshStage, type Stage, type StageMaker } from "./stages.ts";

/** All that is loaded for a stage. */
export interface Prepared {
  stage: Stage;
  maker: StageMaker;
  help?: JourneyHelp;
}

interface Props extends Prepared {
  game: string;
  /** As it was when the stage was opened. */
  journey: Journey;
  exit?: Exit;
  onChange(journey: Journey): void;
  /** Opens whatever the journey has come to. */
  onOnward(): void;
  onStartOver(): void;
}

export function isUpright(): boolean {
  return innerHeight > innerWidth;
}

/** One game of one stage. It cannot be restarted, or lives lost in it would come back. */
export function StagePlayer(props: Props): VNode {
  const { game, journey, stage, help } = props;
  const [attempt, setAttempt] = useState(() => attemptAt(props));
  const [after, setAfter] = useState<Journey>();
  const scores = useRef(true);

  function makeNext(): void {
    const wishes = wishesFor(journey.seed, journey.stage + 1, isUpright());
    // If this fails, it is tried again when its turn comes.
    freshStage(props.maker, wishes, [...journey.trail, stage.likeness]).catch(() => {});
  }

  function follow(session: Session, begun: Begun): () => void {
    scores.current = !begun.relaxed;
    // Not before now, so that the worker deals this stage first.
    makeNext();
    let ended = false;
    function keep(): void {
      if (ended) return;
      if (session.state.outcome === "playing") {
        const proof = recordProof(session.run);
        return props.onChange({
          ...journey,
          game: { key: stage.likeness.key, relaxed: begun.relaxed, proof },
        });
      }
      ended = true;
      const next = afterStage(journey, endingOf(session, begun, props), isUpright());
      props.onChange(next);
      setAfter(next);
      askToKeepStorage();
    }
    // A stored game that comes from a file may be over already.
    if (begun.over) keep();
    return whenPlayed(session, keep);
  }

  return (
    <Player
      attempt={attempt}
      subtitle={`${t("app.journey")} · ${t("app.stage", { stage: journey.stage })}`}
      exit={props.exit}
      onAgain={props.onOnward}
      onward={{ ...wayOn(journey, after), run: props.onOnward }}
      endCost={LOSS_COST}
      follow={follow}
      intro={() => (
        <>
          <JourneyMap game={game} journey={journey} from={journey.stage} />
          {journey.stage > 1 && <Baggage now={journey} withHelp={Boolean(help)} />}
        </>
      )}
      aboveBoard={(session) => <Strip {...{ journey, session, help }} scores={scores.current} />}
      beforeStart={({ run }) => (
        <>
          {journey.stage === 1 && (
            <p class="muted">{t("journey.about")} {help && say(help.about)}</p>
          )}
          {hasClock(stage.level, run.game) && (
            <SwitchField
              label={t("journey.relaxed")}
              value={relaxed.value}
              onChange={(on) => {
                relaxed.value = on;
                setAttempt(attemptAt(props));
              }}
            />
          )}
          {journey.best.stage > 1 && (
            <div class="row">
              <span class="muted">{t("journey.best", journey.best)}</span>
              {journey.stage > 1 && (
                <Button
                  kind="quiet"
                  icon={RotateCcw}
                  label={t("journey.startOver")}
                  onClick={props.onStartOver}
                />
              )}
            </div>
          )}
        </>
      )}
      afterResult={() =>
        after && <AfterStage game={game} before={journey} now={after} withHelp={Boolean(help)} />}
    />
  );
}

function attemptAt({ journey, stage: { level, likeness }, help }: Props): Attempt {
  const kept = journey.game?.key === likeness.key ? journey.game : undefined;
  return {
    level: { ...help?.give(level, journey) ?? level, lives: journey.lives },
    seed: level.solution?.seed,
    relaxed: kept?.relaxed ?? relaxed.peek(),
    resume: kept?.proof,
  };
}

function endingOf({ run, state }: Session, begun: Begun, { stage, help }: Props): Ending {
  const won = state.outcome === "won";
  return {
    outcome: won ? "won" : "lost",
    likeness: stage.likeness,
    stars: won ? run.game.stars(state) : 0,
    lives: state.lives,
    score: begun.relaxed ? 0 : state.score,
    left: help?.left(state) ?? NO_HELP,
    earned: help?.earned(run) ?? NO_HELP,
  };
}

function wayOn(before: Journey, after = before): Pick<UiAction, "label" | "icon" | "key"> {
  if (after.lives === 0) return { label: "journey.newJourney", icon: Footprints, key: "N" };
  if (after.stage === before.stage) return { label: "app.tryAgain", icon: RotateCcw, key: "R" };
  return { label: "journey.nextStage", icon: ArrowRight, key: "N" };
}

function AfterStage(
  { game, ...figures }: { game: string; before: Journey; now: Journey; withHelp: boolean },
): VNode {
  const { before, now } = figures;
  if (now.lives === 0) {
    return (
      <div class="journey-end">
        <h3>{t("journey.ended", { stage: now.stage, score: now.score })}</h3>
        <p class="muted">{t("journey.best", now.best)}</p>
      </div>
    );
  }
  return (
    <>
      {now.stage === before.stage
        ? <p>{t("journey.setBack")}</p>
        : <JourneyMap game={game} journey={now} from={before.stage} />}
      <Baggage {...figures} />
    </>
  );
}
