/** The palette. A wide screen shows every group; a narrow one shows a button that opens each. */
import { useSignal } from "@preact/signals";
import { SlidersHorizontal } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Art } from "../../../game/ricochet/view/art/figures.ts";
import { ActionButton } from "../../../game/ui/controls/action_button.tsx";
import { Button } from "../../../game/ui/controls/button.tsx";
import { t } from "../../../game/ui/words/language.ts";
import { type Group, GROUPS } from "../model/editing.ts";
import { PRESETS } from "../model/presets.ts";
import type { Workbench } from "../model/workbench.ts";
import type { RoomActions } from "../tools/actions.ts";
import { PresetIcon } from "./preset_icon.tsx";

type Drawer = Group | "arrange";

export function ToolsPanel(
  { bench, actions, art }: { bench: Workbench; actions: RoomActions; art: Art },
): VNode {
  const open = useSignal<Drawer>();
  useEffect(() => {
    const shown = new AbortController();
    const { signal } = shown;
    addEventListener("pointerdown", ({ target }) => {
      if (!(target as Element).closest?.(".drawer")) open.value = undefined;
    }, { signal });
    addEventListener("keydown", ({ key }) => {
      if (key === "Escape") open.value = undefined;
    }, { signal });
    return () => shown.abort();
  }, []);

  const drawer = (name: Drawer, face: VNode, holdsTool: boolean, buttons: ComponentChildren) => (
    <div key={name} class={`drawer ${name} ${open.value === name ? "open" : ""}`}>
      <h2 class="caption">{t(`room.${name}`)}</h2>
      <Button
        class={`drawer-handle ${holdsTool ? "holds-tool" : ""}`}
        compact="icon"
        repeats
        label={t(`room.${name}`)}
        expanded={open.value === name}
        onClick={() =>
          open.value = open.value === name ? undefined : name}
      >
        {face}
      </Button>
      <div
        class="tiles"
        onClick={() =>
          open.value = undefined}
      >
        {buttons}
      </div>
    </div>
  );

  return (
    <div class="room-tools">
      <div class="tiles main-tools">
        {actions.tools.map((action, at) => (
          <ActionButton key={at} compact="narrow" action={action} />
        ))}
      </div>
      {GROUPS.map((group) => {
        const presets = PRESETS.filter((preset) =>
          preset.group === group
        );
        const chosen = presets.find((preset) => preset === bench.tool.value);
        return drawer(
          group,
          <PresetIcon things={(chosen ?? presets[0]).icon} art={art} />,
          chosen !== undefined,
          presets.map((preset) => (
            <ActionButton key={preset.name} action={actions.presets[PRESETS.indexOf(preset)]}>
              <PresetIcon things={preset.icon} art={art} />
            </ActionButton>
          )),
        );
      })}
      {drawer(
        "arrange",
        <SlidersHorizontal size={18} aria-hidden="true" />,
        false,
        [...actions.arrange, ...actions.snapping].map((action, at) => (
          <ActionButton key={at} action={action} />
        )),
      )}
    </div>
  );
}
