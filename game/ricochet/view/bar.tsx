/** The buttons under the room, and with them the keys. */
import { Star } from "lucide-preact";
import type { VNode } from "preact";
import { ActionButton } from "../../ui/controls/action_button.tsx";
import { LifeCost } from "../../ui/controls/life_cost.tsx";
import { useActions } from "../../ui/input/actions.ts";
import { useStateFor } from "../../ui/use_state_for.ts";
import { formatNumber } from "../../ui/words/format.ts";
import { t } from "../../ui/words/language.ts";
import { nextRound } from "../things/ammo.ts";
import type { PlayerActions } from "./actions.ts";
import { isWide } from "./framing.ts";
import { type Gun, isWorthAShot } from "./gun.ts";
import { firstInSight } from "./speech/room_words.ts";

export function Bar(
  { gun, actions, offersHint }: { gun: Gun; actions: PlayerActions; offersHint: boolean },
): VNode {
  const state = useStateFor(
    gun.session,
    (now) => [now.fired, isWorthAShot(now), !now.failure, now.hinted],
  );
  const throws = nextRound(state.level, state.fired) === "grenade";
  useActions(Object.values(actions).filter((action) => offersHint || action !== actions.hint));
  return (
    <div class="ricochet-controls">
      <div class="row">
        <ActionButton compact="icon" action={actions.nudgeLeft} />
        <AimReadout gun={gun} />
        <ActionButton compact="icon" action={actions.nudgeRight} />
        <ActionButton
          class="fire"
          action={actions.fire}
          label={t(throws ? "gunplay.throw" : "ricochet.fire")}
          disabled={!isWorthAShot(state)}
        />
      </div>
      <div class="row">
        <ActionButton action={actions.faster} />
        <ActionButton action={actions.retry}>
          {!state.failure && <LifeCost lives={1} />}
        </ActionButton>
        {offersHint && (
          <ActionButton action={actions.hint}>
            {!state.hinted && (
              <span class="life-cost star-cost" role="img" aria-label={t("gunplay.costsStar")}>
                −<Star size={13} aria-hidden="true" />
              </span>
            )}
          </ActionButton>
        )}
        {isWide(state.level) && (
          <ActionButton class="turn-room" compact="icon" action={actions.turnRoom} />
        )}
      </div>
    </div>
  );
}

function AimReadout({ gun }: { gun: Gun }): VNode {
  const aim = gun.aim.value;
  const thing = firstInSight(gun.session.state.scene, aim);
  return (
    <output aria-label={t("ricochet.aim")}>
      <span class="aim">{formatNumber(aim / 100)}°</span>
      <span class="unseen">{thing && t("gunplay.pointsAt", { thing })}</span>
    </output>
  );
}
