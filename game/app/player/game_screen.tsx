/** The top bar and the board, as both playing and watching show them. */
import type { Signal } from "@preact/signals";
import { ChevronLeft, Heart, type LucideIcon, Music, Volume2, VolumeX } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { formatClock } from "../../core/clock.ts";
import type { Label } from "../../messages/catalogue.ts";
import { ActionButton } from "../../ui/controls/action_button.tsx";
import { formatNumber } from "../../ui/words/format.ts";
import { type UiAction, useActions } from "../../ui/input/actions.ts";
import { usePane } from "../../ui/input/pane.tsx";
import { t, wordingOf } from "../../ui/words/language.ts";
import { musicOn } from "../../ui/audio/music.ts";
import { followState, type Session } from "../../ui/session.ts";
import { soundOn } from "../../ui/audio/sound.ts";
import type { Theme, View } from "../../ui/view.ts";
import { HURRY_SECONDS, secondsShown } from "./soundtrack.ts";
import type { Exit } from "./waiting.tsx";

interface Props {
  session: Session;
  view: View;
  theme: Theme;
  subtitle?: string;
  exit?: Exit;
  coach?: boolean;
  mustCount?: boolean;
  live?: boolean;
  onAgain?(): void;
  /** Keeps the board from being studied while the clock stands still. */
  veil?: "blurred" | "hidden";
  /** The last button of the top bar. */
  pause?: UiAction;
  aboveBoard?(session: Session, view: View): ComponentChildren;
  /** Under the board. */
  children?: ComponentChildren;
}

const MOST_HEARTS = 6;

export function GameScreen(props: Props): VNode {
  const { session, view, exit, pause } = props;
  const sound = switchOf(soundOn, "app.sound", soundOn.value ? Volume2 : VolumeX, "N");
  const music = switchOf(musicOn, "app.music", Music, "M");
  useActions([sound, music, ...pause ? [pause] : []], "frame");
  // A page has one `main`, however many players it holds.
  const Screen = usePane().element ? "div" : "main";

  return (
    <Screen class="game-screen">
      <div class="top-bar">
        <div class="heading">
          {exit && <ActionButton action={exit} compact="icon" icon={ChevronLeft} />}
          <hgroup>
            <h1 class="clipped">{wordingOf(session.state.level).title}</h1>
            <p class="muted clipped">{props.subtitle}</p>
          </hgroup>
        </div>
        <Figures session={session} view={view} />
        <div class="switches">
          <ActionButton action={sound} class="switch" compact="icon" />
          <ActionButton action={music} class="switch music" compact="icon" />
          {pause && <ActionButton action={pause} compact="icon" />}
        </div>
      </div>
      <TimeBar session={session} />
      {props.aboveBoard?.(session, view)}
      <div class={`board-area ${props.veil ?? ""}`}>
        <view.Board
          key={session}
          session={session}
          theme={props.theme}
          coach={props.coach ?? false}
          mustCount={props.mustCount}
          live={props.live}
          onAgain={props.onAgain}
        />
      </div>
      {props.children}
    </Screen>
  );
}

function switchOf(on: Signal<boolean>, label: Label, icon: LucideIcon, key: string): UiAction {
  return { label, icon, key, pressed: () => on.value, run: () => on.value = !on.value };
}

function Figures({ session, view }: { session: Session; view: View }): VNode {
  const state = followState(session);
  const seconds = secondsShown(state);
  const hurry = state.level.timeLimit > 0 && seconds <= HURRY_SECONDS;
  return (
    <div class="figures">
      {!session.run.game.isEndless?.(state.level) && (
        <Lives lives={state.lives} most={state.level.lives} />
      )}
      <span class={`clock ${hurry ? "hurry" : ""}`} role="timer" aria-label={t("app.time")}>
        {formatClock(seconds)}
      </span>
      <span class="score">
        <span class="unseen">{t("app.score")}</span>
        <output aria-live="off">{formatNumber(state.score)}</output>
      </span>
      {/* Called, not mounted: its one prop never changes, so a component would not be redrawn. */}
      {view.Figures?.({ state })}
    </div>
  );
}

function Lives({ lives, most }: { lives: number; most: number }): VNode {
  const hearts = most > MOST_HEARTS ? 1 : most;
  return (
    <span class="lives" role="img" aria-label={t("app.lives", { count: lives })}>
      {Array.from(
        { length: hearts },
        (_, index) => <Heart key={index} size={17} class={index < lives ? "" : "spent"} />,
      )}
      {most > MOST_HEARTS && lives}
    </span>
  );
}

/** Moves once a second, so that an idle page draws no frames in between. */
function TimeBar({ session }: { session: Session }): VNode {
  const state = followState(session);
  const { timeLimit } = state.level;
  const seconds = secondsShown(state);
  return (
    <div class={`time-bar ${seconds <= HURRY_SECONDS ? "hurry" : ""}`}>
      {timeLimit > 0 && <div style={{ width: `${100 * seconds / timeLimit}%` }} />}
    </div>
  );
}
