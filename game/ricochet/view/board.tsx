/** The room, with the buttons and the few words that go round it. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { ActionButton } from "../../ui/controls/action_button.tsx";
import type { UiAction } from "../../ui/input/actions.ts";
import { say, t } from "../../ui/words/language.ts";
import { followState } from "../../ui/session.ts";
import { isTouchScreen } from "../../ui/canvas/stage.ts";
import { storedSignal } from "../../ui/page/stored.ts";
import type { BoardProps } from "../../ui/view.ts";
import type { RicochetState } from "../rules.ts";
import type { RicochetAction } from "../things/things.ts";
import { playerActions } from "./actions.ts";
import type { Art } from "./art/figures.ts";
import { Bar } from "./bar.tsx";
import { createGun, type Gun, isWorthAShot } from "./gun.ts";
import { runScreen } from "./screen.ts";

/** How the room was last turned. A board starts from this, and then keeps its own setting. */
const lastTurned = storedSignal("ricochet-turned", false);

export function Board(
  { session, coach, theme }: BoardProps<RicochetState, RicochetAction, Art>,
): VNode {
  const area = useRef<HTMLDivElement>(null);
  const turned = useSignal(lastTurned.peek());
  const gun = useMemo(() => createGun(session), [session]);
  const actions = useMemo(() => playerActions(gun, turned), [gun]);
  useLayoutEffect(() => turned.subscribe((value) => lastTurned.value = value), []);
  useLayoutEffect(() => runScreen(area.current!, gun, { coach, turned, theme }), [gun]);
  return (
    <div class="ricochet">
      <div class="ricochet-room" ref={area}>
        <canvas aria-hidden="true" />
        <canvas role="img" aria-label={t("ricochet.room")} />
        {!session.watching && !turned.value && <SidewaysTip gun={gun} />}
        <Notice gun={gun} coach={coach} tryAgain={actions.tryAgain} />
      </div>
      {!session.watching && <Bar gun={gun} actions={actions} />}
    </div>
  );
}

function Notice({ gun, coach, tryAgain }: { gun: Gun; coach: boolean; tryAgain: UiAction }): VNode {
  const state = followState(gun.session);
  const { failure, scene, outcome } = state;
  const { watching } = gun.session;
  const playing = outcome === "playing";
  return (
    <div class="ricochet-notice" role="status">
      {playing && failure && (
        <p class="failure">
          {say(failure)}
          {!watching && <ActionButton kind="primary" action={tryAgain} />}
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
function SidewaysTip({ gun }: { gun: Gun }): VNode | null {
  const { level: { size: [width, height] }, shots } = followState(gun.session);
  if (shots.length > 0 || width < 1.4 * height) return null;
  return <p class="sideways-tip">{t("ricochet.sidewaysTip")}</p>;
}

function coachLine({ shots }: RicochetState): string {
  if (shots.length > 0) return t("ricochet.coachBounce");
  return t(isTouchScreen() ? "ricochet.coachTouch" : "ricochet.coachMouse");
}
