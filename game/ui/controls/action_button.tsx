import type { VNode } from "preact";
import { BY_BUTTON, isEnabled, keysOf, type UiAction } from "../input/actions.ts";
import { say } from "../words/language.ts";
import { Button, type ButtonProps } from "./button.tsx";

/** An action's button. Other props are the `Button`'s, and win over the action's own. */
export function ActionButton(
  { action, ...props }: { action: UiAction } & Partial<ButtonProps>,
): VNode {
  return (
    <Button
      label={say(action.label)}
      icon={action.icon}
      shortcut={keysOf(action)[0]}
      pad={[action.pad].flat()[0]}
      pressed={action.pressed?.()}
      disabled={!isEnabled(action)}
      repeats={action.repeats}
      onClick={() => action.run?.(BY_BUTTON)}
      {...props}
    />
  );
}
