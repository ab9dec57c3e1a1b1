/** The room, with the buttons and the few words that go round it. */
import { Crosshair, FastForward, RotateCcw, RotateCw, Smartphone, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { formatNumber } from "../../ui/format.ts";
import { say, t } from "../../ui/language.ts";
import { LifeCost } from "../../ui/life_cost.tsx";
import { followState } from "../../ui/session.ts";
import { isTouchScreen } from "../../ui/stage.ts";
import { storedSignal } from "../../ui/stored.ts";
import type { BoardProps } from "../../ui/view.ts";
import { bulletsLeft, type RicochetState } from "../rules.ts";
import { isSettled } from "../scene.ts";
import type { RicochetAction } from "../things.ts";
import { createGunner, type Gunner, isWorthAShot, mayRetry } from "./gunner.ts";
import { FINE_TURN } from "./input.ts";
import { runScreen } from "./screen.ts";

const turned = storedSignal("ricochet-turned", false);

export function Board({ session, coach }: BoardProps<RicochetState, RicochetAction>): VNode {
  const area = useRef<HTMLDivElement>(null);
  const gunner = useMemo(() => createGunner(session), [session]);
  useLayoutEffect(() => runScreen(area.current!, gunner, { coach, turned }), [gunner]);
  return (
    <div class="ricochet">
      <div class="ricochet-room" ref={area}>
        <canvas aria-hidden="true" />
        <canvas role="img" aria-label={t("ricochet.room")} />
        {!session.watching && <SidewaysTip gunner={gunner} />}
        <Notice gunner={gunner} coach={coach} />
      </div>
      {!session.watching && <Controls gunner={gunner} />}
    </div>
  );
}

function Notice({ gunner, coach }: { gunner: Gunner; coach: boolean }): VNode {
  const state = followState(gunner.session);
  const { failure, scene, outcome } = state;
  const { watching } = gunner.session;
  const playing = outcome === "playing";
  return (
    <div class="ricochet-notice" role="status">
      {playing && failure && (
        <p class="failure">
          {say(failure)}
          {!watching && (
            <Button
              kind="primary"
              label={t("ricochet.tryAgain")}
              shortcut="R"
              onClick={gunner.retry}
            />
          )}
        </p>
      )}
      {playing && coach && !watching && isWorthAShot(state) && (
        <p class="coach">{coachLine(state)}</p>
      )}
      <span class="unseen">{t("ricochet.banditsLeft", { count: scene.bandits })}</span>
    </div>
  );
}

/** For an upright phone, in the sky that a wide room leaves empty. */
function SidewaysTip({ gunner }: { gunner: Gunner }): VNode | null {
  const { level: { size: [width, height] }, shots } = followState(gunner.session);
  if (turned.value || shots.length > 0 || width < 1.4 * height) return null;
  return <p class="sideways-tip">{t("ricochet.sidewaysTip")}</p>;
}

function coachLine({ shots }: RicochetState): string {
  if (shots.length > 0) return t("ricochet.coachBounce");
  return t(isTouchScreen() ? "ricochet.coachTouch" : "ricochet.coachMouse");
}

function Controls({ gunner }: { gunner: Gunner }): VNode {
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

const MOST_DRAWN = 8;

export function Figures({ state }: { state: RicochetState }): VNode {
  const { bullets, par } = state.level;
  const left = bulletsLeft(state);
  return (
    <>
      <span class="bullets" role="img" aria-label={t("ricochet.bulletsLeft", { count: left })}>
        {Array.from(
          { length: bullets > MOST_DRAWN ? 1 : bullets },
          (_, index) => <i key={index} class={index < left ? "" : "spent"} />,
        )}
        {bullets > MOST_DRAWN && left}
      </span>
      <span class="muted">{t("ricochet.parIs", { par })}</span>
    </>
  );
}
