/** The buttons under the board, and the choice that takes their place when no move is left. */
import { Flag, Lightbulb, Shuffle, Undo2, ZoomIn, ZoomOut } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../ui/controls/button.tsx";
import { say, t } from "../../ui/words/language.ts";
import { LifeCost } from "../../ui/controls/life_cost.tsx";
import { canAfford, HINT_LIVES, SHUFFLE_LIVES } from "../state.ts";
import { gravityAsSeen } from "./camera.ts";
import { ZOOM_STEP } from "./keyboard.ts";
import type { Play } from "./play.ts";

export function Bar({ play }: { play: Play }): VNode {
  void play.moves.value;
  const { state, watching } = play.session;
  const deciding = state.stuck && state.outcome === "playing";
  return (
    <div class="link-bar">
      <Gravity play={play} />
      {!watching && <HelpButtons play={play} hidden={deciding} />}
      <ZoomButtons play={play} />
      <div role="alert">{deciding && <Deadlock play={play} />}</div>
    </div>
  );
}

function Gravity({ play }: { play: Play }): VNode | null {
  const { gravity } = play.session.state.level;
  if (gravity === "none") return null;
  return <p class="link-gravity muted">{say(gravityAsSeen(gravity))}</p>;
}

function UndoButton({ play }: { play: Play }): VNode {
  void play.moves.value;
  return (
    <Button
      icon={Undo2}
      label={t("link.undo")}
      shortcut="Z"
      disabled={play.session.state.history.length === 0}
      onClick={play.undo}
    />
  );
}

function HelpButtons({ play, hidden }: { play: Play; hidden: boolean }): VNode {
  void play.moves.value;
  const { state } = play.session;
  return (
    <div class={`link-help ${hidden ? "covered" : ""}`}>
      <UndoButton play={play} />
      <Button
        icon={Lightbulb}
        label={t("link.hint")}
        shortcut="H"
        disabled={!canAfford(state, HINT_LIVES)}
        onClick={play.hint}
      >
        <LifeCost lives={HINT_LIVES} />
      </Button>
      <Button
        icon={Shuffle}
        label={t("link.shuffle")}
        shortcut="S"
        disabled={!canAfford(state, SHUFFLE_LIVES) || !play.canShuffle.value}
        onClick={play.shuffle}
      >
        <LifeCost lives={SHUFFLE_LIVES} />
      </Button>
    </div>
  );
}

function ZoomButtons({ play: { camera } }: { play: Play }): VNode | null {
  if (!camera.zoomable.value) return null;
  return (
    <div class="link-zoom">
      <Button
        compact="icon"
        icon={ZoomOut}
        label={t("link.zoomOut")}
        shortcut="-"
        onClick={() => camera.zoom(1 / ZOOM_STEP)}
      />
      <Button
        compact="icon"
        icon={ZoomIn}
        label={t("link.zoomIn")}
        shortcut="+"
        onClick={() => camera.zoom(ZOOM_STEP)}
      />
    </div>
  );
}

function Deadlock({ play }: { play: Play }): VNode {
  const { session } = play;
  const matched = session.state.history.length > 0;
  const canShuffle = play.canShuffle.value;
  return (
    <section class="link-deadlock">
      <h2>{t("link.stuck")}</h2>
      <p>
        {matched && `${t("link.stuckCost")} `}
        {t(canShuffle ? "link.stuckWait" : "link.noShuffle")}
      </p>
      {!session.watching && (
        <div class="row">
          {matched && <UndoButton play={play} />}
          {canShuffle && (
            <Button
              kind="primary"
              icon={Shuffle}
              label={t("link.freeShuffle")}
              shortcut="S"
              onClick={play.shuffle}
            />
          )}
          <Button
            kind="quiet"
            icon={Flag}
            label={t("link.giveUp")}
            shortcut="G"
            onClick={() => session.play({ do: "end" })}
          />
        </div>
      )}
    </section>
  );
}
