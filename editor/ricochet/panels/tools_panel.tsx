import type { VNode } from "preact";
import type { Art } from "../../../game/ricochet/view/art/figures.ts";
import { ActionButton } from "../../../game/ui/controls/action_button.tsx";
import { t } from "../../../game/ui/words/language.ts";
import { PRESETS } from "../model/editing.ts";
import type { RoomActions } from "../tools/actions.ts";
import { PresetIcon } from "./preset_icon.tsx";

export function ToolsPanel({ actions, art }: { actions: RoomActions; art: Art }): VNode {
  return (
    <>
      <h2 class="caption">{t("grid.tools")}</h2>
      <div class="tool-group">
        {actions.tools.map((action, at) => (
          <ActionButton key={at} compact="narrow" action={action} />
        ))}
      </div>
      <h2 class="caption">{t("room.place")}</h2>
      <div class="tool-group">
        {actions.presets.map((action, at) => (
          <ActionButton key={at} compact="narrow" action={action}>
            <PresetIcon thing={PRESETS[at].icon} art={art} />
          </ActionButton>
        ))}
      </div>
      <h2 class="caption">{t("room.arrange")}</h2>
      <div class="tool-group">
        {actions.arrange.map((action, at) => (
          <ActionButton key={at} compact="narrow" action={action} />
        ))}
      </div>
      <div class="tool-group snap-buttons">
        {actions.snapping.map((action, at) => (
          <ActionButton key={at} compact="icon" action={action} />
        ))}
      </div>
    </>
  );
}
