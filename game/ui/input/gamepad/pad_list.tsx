import type { VNode } from "preact";
import { KeyList } from "../../controls/key_list.tsx";
import { keyLabel } from "../../words/format.ts";
import { t } from "../../words/language.ts";
import type { UiAction } from "../ui_action.ts";
import { buttonsOf } from "./presses.ts";

/** Lists actions' buttons on the pad, as `KeyList` does their keys. */
export function PadList({ actions }: { actions: UiAction[] }): VNode {
  const lines = actions.filter(({ help }) => help !== false).flatMap((action) => {
    const names = action.steer ? [t("gamepad.stick")] : buttonsOf(action).map(keyLabel);
    return names.map((keys) => ({ label: action.padLabel ?? action.label, help: { keys } }));
  });
  return (
    <section class="pad-list" aria-label={t("gamepad.buttons")}>
      <KeyList actions={lines} />
    </section>
  );
}
