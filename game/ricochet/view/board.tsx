/** The room, with the buttons and the few words that go round it. */
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../../ui/controls/button.tsx";
import { say, t } from "../../ui/words/language.ts";
import { followState } from "../../ui/session.ts";
import { isTouchScreen } from "../../ui/canvas/stage.ts";
import { storedSignal } from "../../ui/page/stored.ts";
import type { BoardProps } from "../../ui/view.ts";
import type { RicochetState } from "../rules.ts";
import type { RicochetAction } from "../things/things.ts";
import { Bar } from "./bar.tsx";
import { createGunner, type Gunner, isWorthAShot } from "./gunner.ts";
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
      {!session.watching && <Bar gunner={gunner} turned={turned} />}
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
