import type { VNode } from "preact";
import { leaveKeyboardWithPage } from "../../../ui/controls/button.tsx";
import { t } from "../../../ui/words/language.ts";
import { type ActionName, ACTIONS } from "../../types.ts";
import { MOVES } from "./moves.ts";
import type { Repeater } from "./repeat.ts";

/** Few levels allow these, so they have a column of their own. The others never change places. */
const EXTRAS: ActionName[] = ["flip", "undo"];

/** Buttons for touch screens, all within one thumb's reach. They act when pressed, not let go. */
export function Pad(
  { offers, repeater }: { offers(action: ActionName): boolean; repeater: Repeater },
): VNode {
  const extras = EXTRAS.filter(offers);
  const buttonOf = (action: ActionName): VNode => (
    <PadButton key={action} {...{ action, repeater }} disabled={!offers(action)} />
  );
  return (
    <div class={`blocks-pad ${extras.length > 0 ? "wide" : ""}`}>
      {extras.length > 0 && <div class="extras">{extras.map(buttonOf)}</div>}
      {ACTIONS.filter((action) => !EXTRAS.includes(action)).map(buttonOf)}
    </div>
  );
}

function PadButton(
  { action, repeater, disabled }: { action: ActionName; repeater: Repeater; disabled: boolean },
): VNode {
  const { icon: Icon, sign } = MOVES[action];
  const press = (): void => repeater.press(action, action, performance.now());
  const release = (): void => repeater.release(action, performance.now());
  return (
    <button
      type="button"
      class="button"
      style={{ gridArea: action }}
      aria-label={t(`blocks.${action}`)}
      disabled={disabled}
      data-repeats
      onPointerDown={press}
      onPointerUp={release}
      onPointerLeave={release}
      onMouseDown={leaveKeyboardWithPage}
      onContextMenu={(event) => {
        // A long press must go on repeating.
        event.preventDefault();
        event.stopPropagation();
      }}
      onClick={({ detail }) => {
        // A click that no pointer made comes from a keyboard or a screen reader.
        if (detail > 0) return;
        press();
        release();
      }}
    >
      {Icon ? <Icon size={24} aria-hidden="true" /> : sign ?? t(`blocks.${action}`)}
    </button>
  );
}
