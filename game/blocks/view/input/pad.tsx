import {
  ArrowDown,
  ArrowDownToLine,
  ArrowLeft,
  ArrowRight,
  type LucideIcon,
  RotateCcw,
  RotateCw,
} from "lucide-preact";
import type { VNode } from "preact";
import { leaveKeyboardWithPage } from "../../../ui/controls/button.tsx";
import { t } from "../../../ui/words/language.ts";
import type { ActionName } from "../../types.ts";
import type { Repeater } from "./repeat.ts";

const BUTTONS: [ActionName, LucideIcon?][] = [
  ["hold"],
  ["ccw", RotateCcw],
  ["cw", RotateCw],
  ["left", ArrowLeft],
  ["soft", ArrowDown],
  ["right", ArrowRight],
  ["hard", ArrowDownToLine],
];

/** Buttons for touch screens, all within one thumb's reach. They act when pressed, not let go. */
export function Pad({ repeater }: { repeater: Repeater }): VNode {
  return (
    <div class="blocks-pad">
      {BUTTONS.map(([action, Icon]) => {
        const press = (): void => repeater.press(action, action, performance.now());
        const release = (): void => repeater.release(action, performance.now());
        return (
          <button
            key={action}
            type="button"
            class="button"
            style={{ gridArea: action }}
            aria-label={t(`blocks.${action}`)}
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
