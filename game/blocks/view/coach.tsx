import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Label } from "../../messages/catalogue.ts";
import { t } from "../../ui/words/language.ts";
import type { BlocksEvent } from "../state.ts";
import type { ActionName } from "../types.ts";
import type { BlocksSession } from "./input/input.ts";
import { keyNames } from "./settings/preferences.ts";

interface Tip {
  text: Label;
  actions: ActionName[];
  gesture?: Label;
  /** What shows that it has been learnt. A piece that locks moves the lesson on as well. */
  until?: BlocksEvent["type"];
}

const TIPS: Tip[] = [
  { text: "blocks.tipSlide", actions: ["left", "right"], gesture: "blocks.drag", until: "slide" },
  { text: "blocks.tipDrop", actions: ["hard"], gesture: "blocks.flickDown" },
  { text: "blocks.tipHold", actions: ["hold"], gesture: "blocks.flickUp", until: "hold" },
  { text: "blocks.tipTurn", actions: ["cw"], gesture: "blocks.tap", until: "turn" },
  { text: "blocks.tipFill", actions: [] },
];

function stepAfter(step: number, { type }: BlocksEvent): number {
  if (type === "restart") return 0;
  const learnt = type === "lock" || type === TIPS[step].until;
  return Math.min(TIPS.length - 1, step + Number(learnt));
}

/** Teaches the game a line at a time, as the first level is played. */
export function Coach({ session }: { session: BlocksSession }): VNode {
  const [step, setStep] = useState(0);
  useLayoutEffect(
    () => session.onEvents((events) => setStep((before) => events.reduce(stepAfter, before))),
    [session],
  );
  const { text, actions, gesture } = TIPS[step];
  return (
    <div class="blocks-coach" role="status">
      <p key={step}>
        {t(text)}
        {actions.map((action) => <kbd key={action}>{keyNames(action)[0]}</kbd>)}
        {gesture && <b>{t(gesture)}</b>}
      </p>
    </div>
  );
}
