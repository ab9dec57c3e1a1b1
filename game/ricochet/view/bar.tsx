/** The buttons under the room. */
import { Crosshair, FastForward, RotateCcw, RotateCw, Smartphone, Undo2 } from "lucide-preact";
import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { Button } from "../../ui/controls/button.tsx";
import { formatNumber } from "../../ui/words/format.ts";
import { t } from "../../ui/words/language.ts";
import { LifeCost } from "../../ui/controls/life_cost.tsx";
import { followState } from "../../ui/session.ts";
import { isSettled } from "../physics/scene.ts";
import { type Gunner, isWorthAShot, mayRetry } from "./gunner.ts";
import { FINE_TURN } from "./input.ts";

export function Bar({ gunner, turned }: { gunner: Gunner; turned: Signal<boolean> }): VNode {
  const state = followState(gunner.session);
  const hurrying = gunner.hurrying.value;
  return (
    <div class="ricochet-controls">
      <div class="row">
        <Button
          compact="icon"
          icon={RotateCcw}
          label={t("ricochet.aimLeft")}
          onClick={() => gunner.turn(FINE_TURN)}
        />
        <AimReadout gunner={gunner} />
        <Button
          compact="icon"
          icon={RotateCw}
          label={t("ricochet.aimRight")}
          onClick={() => gunner.turn(-FINE_TURN)}
        />
        <Button
          icon={Crosshair}
          label={t("ricochet.fire")}
          shortcut="Space"
          disabled={!isWorthAShot(state)}
          onClick={gunner.trigger}
        />
      </div>
      <div class="row">
        <Button
          icon={FastForward}
          label={t("ricochet.faster")}
          shortcut="F"
          pressed={hurrying}
          disabled={isSettled(state.scene)}
          onClick={() => gunner.hurry(!hurrying)}
        />
        <Button
          icon={Undo2}
          label={t("ricochet.retry")}
          shortcut="R"
          disabled={!mayRetry(state)}
          onClick={gunner.retry}
        >
          {!state.failure && <LifeCost lives={1} />}
        </Button>
        <Button
          class="turn-room"
          compact="icon"
          icon={Smartphone}
          label={t("ricochet.turnRoom")}
          pressed={turned.value}
          onClick={() => turned.value = !turned.value}
        />
      </div>
    </div>
  );
}

function AimReadout({ gunner }: { gunner: Gunner }): VNode {
  return (
    <output class="aim" aria-label={t("ricochet.aim")}>
      {formatNumber(gunner.aim.value / 100)}°
    </output>
  );
}
