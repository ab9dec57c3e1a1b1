/** The buttons under the room, and with them the keys. */
import type { VNode } from "preact";
import { ActionButton } from "../../ui/controls/action_button.tsx";
import { LifeCost } from "../../ui/controls/life_cost.tsx";
import { useActions } from "../../ui/input/actions.ts";
import { followState } from "../../ui/session.ts";
import { formatNumber } from "../../ui/words/format.ts";
import { t } from "../../ui/words/language.ts";
import type { PlayerActions } from "./actions.ts";
import { type Gun, isWorthAShot } from "./gun.ts";

export function Bar({ gun, actions }: { gun: Gun; actions: PlayerActions }): VNode {
  const state = followState(gun.session);
  useActions(actions);
  return (
    <div class="ricochet-controls">
      <div class="row">
        <ActionButton compact="icon" action={actions.nudgeLeft} />
        <AimReadout gun={gun} />
        <ActionButton compact="icon" action={actions.nudgeRight} />
        <ActionButton action={actions.fire} disabled={!isWorthAShot(state)} />
      </div>
      <div class="row">
        <ActionButton action={actions.faster} />
        <ActionButton action={actions.retry}>
          {!state.failure && <LifeCost lives={1} />}
        </ActionButton>
        <ActionButton class="turn-room" compact="icon" action={actions.turnRoom} />
      </div>
    </div>
  );
}

function AimReadout({ gun }: { gun: Gun }): VNode {
  return (
    <output class="aim" aria-label={t("ricochet.aim")}>
      {formatNumber(gun.aim.value / 100)}°
    </output>
  );
}
