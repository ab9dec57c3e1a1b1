/** The room, with the buttons and the few words that go round it. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { ActionButton } from "../../ui/controls/action_button.tsx";
import { padInUse, useActions } from "../../ui/input/actions.ts";
import { ask } from "../../ui/solving/ask.ts";
import { say, t } from "../../ui/words/language.ts";
import { followState } from "../../ui/session.ts";
import { useStateFor } from "../../ui/use_state_for.ts";
import { isTouchScreen } from "../../ui/canvas/stage.ts";
import { storedSignal } from "../../ui/page/stored.ts";
import type { BoardProps } from "../../ui/view.ts";
import type { RicochetState } from "../rules.ts";
import type { RicochetSolver } from "../solver.ts";
import type { RicochetAction, RicochetLevel } from "../things/things.ts";
import { type PlayerActions, playerActions } from "./actions.ts";
import type { Art } from "./art/art.ts";
import { Bar } from "./bar.tsx";
import { isPhone, isWide } from "./framing.ts";
import { createGun, type Gun, isWorthAShot } from "./gun.ts";
import { hintNotice } from "./hint/hint_notice.tsx";
import { createHinter, type FindHint, type Hinter } from "./hint/hinter.ts";
import { runScreen } from "./screen.ts";
import { RoomList, ShotLog } from "./speech/spoken.tsx";
import { stickAction } from "./stick.ts";

/** How the player last chose to turn a room. A board starts from this, then keeps its own setting. */
const lastTurned = storedSignal<boolean | null>("ricochet-turned", null);

export function Board(
  { session, coach, theme, mustCount, live }: BoardProps<RicochetState, RicochetAction, Art>,
): VNode {
  const area = useRef<HTMLDivElement>(null);
  // A phone can be turned in the hand, so there a wide room lies on its side unasked.
  const turned = useSignal(lastTurned.peek() ?? isPhone());
  const gun = useMemo(() => createGun(session), [session]);
  const hinter = useMemo(() => createHinter(gun, hintsFor(session.state.level)), [gun]);
  const actions = useMemo(() => playerActions(gun, hinter, turned, lastTurned), [gun]);
  const isOnItsSide = (): boolean => area.current!.classList.contains("turned");
  useActions(session.watching ? [] : [stickAction(gun, hinter.aim, isOnItsSide)]);
  useLayoutEffect(() => hinter.dispose, [hinter]);
  useLayoutEffect(() => runScreen(area.current!, gun, { coach, live, turned, theme, hinter }), [
    gun,
  ]);
  return (
    <div class="ricochet">
      <div class="ricochet-room" ref={area}>
        <canvas aria-hidden="true" />
        <canvas role="img" aria-label={t("ricochet.room")} />
        <Notice gun={gun} hinter={hinter} coach={coach} actions={actions} />
        <RoomList session={session} />
        <ShotLog session={session} />
      </div>
      {!session.watching && <Bar gun={gun} actions={actions} offersHint={!mustCount} />}
    </div>
  );
}

function hintsFor(level: RicochetLevel): FindHint {
  return (moves, signal) => ask<RicochetSolver>(level.game, { signal }).hint(level, moves);
}

interface NoticeProps {
  gun: Gun;
  hinter: Hinter;
  coach: boolean;
  actions: PlayerActions;
}

function Notice({ gun, hinter, coach, actions }: NoticeProps): VNode {
  const state = useStateFor(
    gun.session,
    (now) => [!now.failure, now.outcome, now.shots.length, now.scene.bandits, isWorthAShot(now)],
  );
  const { failure, scene, outcome, level, shots } = state;
  const { watching } = gun.session;
  const playing = outcome === "playing";
  const hint = hinter.current.value;
  // A hint's words follow the clock.
  if (hint.step === "shown") followState(gun.session);
  const unaided = playing && !watching && hint.step === "off";
  return (
    <div class="ricochet-notice" role="status">
      {playing && failure && (
        <p class="failure">
          {say(failure)}
          {!watching && <ActionButton kind="primary" action={actions.tryAgain} />}
        </p>
      )}
      {playing && <Loading gun={gun} />}
      {playing && hintNotice({ hint, state, actions })}
      {unaided && shots.length === 0 && isWide(level) && (
        <p class="sideways-tip">{t("ricochet.sidewaysTip")}</p>
      )}
      {unaided && coach && isWorthAShot(state) && <p class="coach">{coachLine(state)}</p>}
      <span class="unseen">{t("ricochet.banditsLeft", { count: scene.bandits })}</span>
    </div>
  );
}

function Loading({ gun }: { gun: Gun }): VNode | null {
  const share = gun.session.loading.value;
  const holds = gun.held.value !== undefined;
  if (share === undefined && !holds) return null;
  return (
    <p class={`loading ${holds ? "holds" : ""}`}>
      {t(holds ? "gunplay.shotWaits" : "gunplay.aimMeanwhile")}
      <progress value={share ?? 1} aria-hidden="true" />
    </p>
  );
}

function coachLine({ shots, level }: RicochetState): string {
  const bounces = level.bounces > 1;
  if (shots.length > 0) return t(bounces ? "ricochet.coachBounce" : "ricochet.coachStraight");
  const byPointer = isTouchScreen() ? "ricochet.coachTouch" : "ricochet.coachMouse";
  const how = t(padInUse.value ? "gamepad.coachAim" : byPointer);
  return `${how} ${t(bounces ? "ricochet.coachFirstBounce" : "ricochet.coachStraight")}`;
}
