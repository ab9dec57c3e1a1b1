/** The buttons under the board, and the choice that takes their place when no move is left. */
import type { VNode } from "preact";
import { ActionButton } from "../../ui/controls/action_button.tsx";
import { LifeCost } from "../../ui/controls/life_cost.tsx";
import { say, t } from "../../ui/words/language.ts";
import { gravityTrait } from "../names.ts";
import { canAfford, hintCost, shuffleCost } from "../state.ts";
import { playActions, zoomActions } from "./input/actions.ts";
import { undoCost } from "./costs.ts";
import type { Play } from "./play.ts";

export function Bar({ play }: { play: Play }): VNode {
  void play.moves.value;
  const { state, watching } = play.session;
  const { gravity } = state.level;
  const deciding = state.stuck && state.outcome === "playing";
  return (
    <div class={`link-bar ${deciding ? "deciding" : ""}`}>
      {gravity !== "none" && <p class="link-gravity">{say(gravityTrait(gravity))}</p>}
      {!watching && !deciding && <HelpButtons play={play} />}
      <ZoomButtons play={play} />
      <div role="alert">{deciding && <Deadlock play={play} />}</div>
    </div>
  );
}

function UndoButton({ play }: { play: Play }): VNode {
  void play.moves.value;
  const { state } = play.session;
  const seconds = Math.round(undoCost(state) / 1000);
  return (
    <ActionButton
      action={playActions(play).undo}
      disabled={state.history.length === 0}
      repeats={seconds === 0}
    >
      {seconds > 0 && <span class="life-cost">{t("link.undoCost", { seconds })}</span>}
    </ActionButton>
  );
}

function HelpButtons({ play }: { play: Play }): VNode {
  void play.moves.value;
  const { state } = play.session;
  const { hint, shuffle } = playActions(play);
  const isHintFree = play.isHintFree();
  return (
    <div class="link-help">
      <UndoButton play={play} />
      <ActionButton
        action={hint}
        disabled={!isHintFree && !canAfford(state, hintCost(state))}
      >
        {!isHintFree && <Price free={state.freeHints} lives={hintCost(state)} />}
      </ActionButton>
      <ActionButton
        action={shuffle}
        disabled={!canAfford(state, shuffleCost(state)) || !play.canShuffle.value}
      >
        <Price free={state.freeShuffles} lives={shuffleCost(state)} />
      </ActionButton>
    </div>
  );
}

/** How many free ones are left, and after the last of them the cost. */
function Price({ free, lives }: { free: number; lives: number }): VNode | null {
  if (free === 0) return lives > 0 ? <LifeCost lives={lives} /> : null;
  const label = t("link.freeLeft", { count: free });
  return (
    <span key={free} class="link-free" role="img" aria-label={label} title={label}>{free}</span>
  );
}

function ZoomButtons({ play }: { play: Play }): VNode | null {
  if (!play.viewport.zoomable.value) return null;
  const { zoomIn, zoomOut } = zoomActions(play);
  return (
    <div class="link-zoom">
      <ActionButton compact="icon" action={zoomOut} />
      <ActionButton compact="icon" action={zoomIn} />
    </div>
  );
}

function Deadlock({ play }: { play: Play }): VNode {
  const { state: { history, level }, watching } = play.session;
  const { shuffle, giveUp } = playActions(play);
  const matched = history.length > 0;
  const canShuffle = play.canShuffle.value;
  const sentences = [
    matched && t("link.stuckCost"),
    !canShuffle && t("link.noShuffle"),
    canShuffle && level.timeLimit + level.moveLimit > 0 && t("link.stuckWait"),
  ];
  return (
    <section class="link-deadlock">
      <div>
        <h2>{t("link.stuck")}</h2>
        <p>{sentences.filter(Boolean).join(" ")}</p>
      </div>
      {!watching && (
        <div class="row">
          {matched && <UndoButton play={play} />}
          {canShuffle && (
            <ActionButton action={shuffle} kind="primary" label={t("link.freeShuffle")} />
          )}
          <ActionButton action={giveUp} kind="quiet" />
        </div>
      )}
    </section>
  );
}
