/** What is said about a hint: its price, the wait for it, and the shot. */
import type { VNode } from "preact";
import { STEPS_PER_SECOND } from "../../../core/clock.ts";
import { type Message, message } from "../../../core/message.ts";
import { ActionButton } from "../../../ui/controls/action_button.tsx";
import { say, t } from "../../../ui/words/language.ts";
import { isSettled } from "../../physics/scene.ts";
import type { RicochetState } from "../../rules.ts";
import type { Shot } from "../../search/trial.ts";
import { wrapAim } from "../../things/things.ts";
import type { PlayerActions } from "../actions.ts";
import type { HintState } from "./hinter.ts";

/** "Now!" comes this many ms early, as it takes that long to react. */
export const REACTION_MS = 200;

interface Props {
  hint: HintState;
  state: RicochetState;
  actions: PlayerActions;
}

/** Called, not mounted: `state` is changed in place, so a component would not be redrawn. */
export function hintNotice({ hint, state, actions }: Props): VNode | undefined {
  if (hint.step === "off") return;
  if (hint.step === "none") return <p class="hint">{say(hint.reason)}</p>;
  if (hint.step === "shown") return <p class="hint">{wordsOf(hint, state).map(say).join(" ")}</p>;
  const offered = hint.step === "offered";
  return (
    <p class="hint offer">
      {t(offered ? "gunplay.hintOffer" : "gunplay.searching")}
      {!offered && <progress aria-hidden="true" />}
      <span class="row">
        {offered && <ActionButton kind="primary" action={actions.acceptHint} />}
        <ActionButton action={actions.declineHint} />
      </span>
    </p>
  );
}

function wordsOf(
  hint: Extract<HintState, { step: "shown" }>,
  { time, scene, fired }: RicochetState,
): Message[] {
  const [next, then] = hint.shots;
  if (hint.afresh) {
    const timed = next.after !== undefined;
    return [message(timed ? "gunplay.hintAfreshTimed" : "gunplay.hintAfresh", figuresOf(next))];
  }
  if (hint.due !== undefined) {
    return [message(time < hint.due - REACTION_MS ? "gunplay.hintRing" : "gunplay.hintNow")];
  }
  const waits = fired > 0 && !isSettled(scene);
  return [
    message(waits ? "gunplay.hintWait" : "gunplay.hintAim", figuresOf(next)),
    ...then?.after === undefined ? [] : [message("gunplay.hintThen", figuresOf(then))],
  ];
}

function figuresOf({ aim, after = 0 }: Shot): { degrees: number; seconds: number } {
  return { degrees: wrapAim(aim) / 100, seconds: Math.round(after / STEPS_PER_SECOND * 10) / 10 };
}
