import type { VNode } from "preact";
import { leaveKeyboardWithPage } from "../../../ui/controls/button.tsx";
import { t } from "../../../ui/words/language.ts";
import { ACTIONS } from "../../types.ts";
import { MOVES } from "./moves.ts";
import type { Repeater } from "./repeat.ts";

/** Buttons for touch screens, all within one thumb's reach. They act when pressed, not let go. */
export function Pad({ repeater }: { repeater: Repeater }): VNode {
  return (
    <div class="blocks-pad">
      {ACTIONS.map((action) => {
        const Icon = MOVES[action].icon;
        const press = (): void => repeater.press(action, action, performance.now());
        const release = (): void => repeater.release(action, performance.now());
        return (
          <button
            key={action}
            type="button"
            class="button"
            style={{ gridArea: action }}
            aria-label={t(`blocks.${action}`)}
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
            {Icon ? <Icon size={24} aria-hidden="true" /> : t(`blocks.${action}`)}
          </button>
        );
      })}
    </div>
  );
}
