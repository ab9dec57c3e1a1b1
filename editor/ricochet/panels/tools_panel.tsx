/** The palette. A wide screen shows every group; a narrow one shows a button that opens each. */
import { type Signal, useSignal } from "@preact/signals";
import { SlidersHorizontal } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Art } from "../../../game/ricochet/view/art/art.ts";
import { ActionButton } from "../../../game/ui/controls/action_button.tsx";
import { Button } from "../../../game/ui/controls/button.tsx";
import { t } from "../../../game/ui/words/language.ts";
import { type Group, GROUPS } from "../model/editing.ts";
import { PRESETS } from "../model/presets.ts";
import type { Workbench } from "../model/workbench.ts";
import type { RoomActions } from "../tools/actions.ts";
import { PresetIcon } from "./preset_icon.tsx";

type DrawerName = Group | "arrange";

interface ToolsProps {
  bench: Workbench;
  actions: RoomActions;
  art: Art;
}

export function ToolsPanel({ bench, actions, art }: ToolsProps): VNode {
  const open = useSignal<DrawerName>();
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

  return (
    <div class="room-tools">
      <div class="tiles main-tools">
        {actions.tools.map((action, at) => (
          <ActionButton key={at} compact="narrow" action={action} />
        ))}
      </div>
      {GROUPS.map((group) => (
        <PresetDrawer
          key={group}
          {...{ group, open, bench, actions, art }}
        />
      ))}
      <Drawer name="arrange" open={open} face={<SlidersHorizontal size={18} aria-hidden="true" />}>
        {[...actions.arrange, ...actions.snapping].map((action, at) => (
          <ActionButton key={at} action={action} />
        ))}
      </Drawer>
    </div>
  );
}

function PresetDrawer(
  { group, open, bench, actions, art }: ToolsProps & { group: Group; open: DrawerProps["open"] },
): VNode {
  const presets = PRESETS.filter((preset) => preset.group === group);
  const chosen = presets.find((preset) => preset === bench.tool.value);
  const face = <PresetIcon things={(chosen ?? presets[0]).icon} art={art} />;
  return (
    <Drawer name={group} open={open} face={face} holdsTool={chosen !== undefined}>
      {presets.map((preset) => (
        <ActionButton key={preset.name} action={actions.presets[PRESETS.indexOf(preset)]}>
          <PresetIcon things={preset.icon} art={art} />
        </ActionButton>
      ))}
    </Drawer>
  );
}

interface DrawerProps {
  name: DrawerName;
  /** The one drawer that is open, if any. */
  open: Signal<DrawerName | undefined>;
  /** What its handle shows. */
  face: VNode;
  holdsTool?: boolean;
  children: ComponentChildren;
}

function Drawer({ name, open, face, holdsTool, children }: DrawerProps): VNode {
  const isOpen = open.value === name;
  const close = (): void => open.value = undefined;
  const toggle = (): void => void (open.value = isOpen ? undefined : name);
  return (
    <div class={`drawer ${isOpen ? "open" : ""}`}>
      <h2 class="caption">{t(`room.${name}`)}</h2>
      <Button
        class={`drawer-handle ${holdsTool ? "holds-tool" : ""}`}
        compact="icon"
        repeats
        label={t(`room.${name}`)}
        expanded={isOpen}
        onClick={toggle}
      >
        {face}
      </Button>
      <div class="tiles" onClick={close}>{children}</div>
    </div>
  );
}
