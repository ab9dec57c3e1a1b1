import { computed } from "@preact/signals";
import type { RicochetLevel } from "../../game/ricochet/things/things.ts";
import type { Art } from "../../game/ricochet/view/art/art.ts";
import type { Theme } from "../../game/ui/view.ts";
import { t } from "../../game/ui/words/language.ts";
import { SelectionBar } from "../canvas/selection_bar.tsx";
import { Surface } from "../canvas/surface.tsx";
import type { EditorHost, Workspace } from "../game_editor.ts";
import { overlayLayer } from "./drawing/draw_overlay.ts";
import { roomLayer } from "./drawing/draw_room.ts";
import { copyThings, thingsIn } from "./model/clipboard.ts";
import { removeThings } from "./model/edits.ts";
import { hullOf } from "./model/transforms.ts";
import { createWorkbench, dropRope, objectsOf } from "./model/workbench.ts";
import { AimField, SelectionFields } from "./panels/inspector.tsx";
import { Readout } from "./panels/readout.tsx";
import { RoomFields } from "./panels/room_fields.tsx";
import { ToolsPanel } from "./panels/tools_panel.tsx";
import { roomActions } from "./tools/actions.ts";
import { createAiming } from "./tools/aiming.ts";
import { addCopies, reveal, selectionToCopy } from "./tools/commands.ts";
import { createPointer } from "./tools/pointer.ts";

export function openRoom(host: EditorHost<RicochetLevel>, theme: Theme<Art>): Workspace {
  const bench = createWorkbench(host);
  const aiming = createAiming(bench);
  const pointer = createPointer(bench);
  const actions = roomActions(bench);
  const layers = { level: roomLayer(bench, theme), overlay: overlayLayer(bench, aiming, theme) };
  const stopRevealing = host.marked.subscribe((problem) => {
    const things = problem?.items?.flatMap((index) => objectsOf(bench)[index] ?? []) ?? [];
    if (things.length > 0) reveal(bench, hullOf(things));
  });
  const stopOfferingUndo = bench.firstEnd.subscribe((end) => {
    host.takeBack.value = end && (() => dropRope(bench));
  });

  return {
    Tools: () => <ToolsPanel bench={bench} actions={actions} art={theme.art} />,
    Canvas: () => (
      <Surface
        {...layers}
        viewport={bench.viewport}
        handlers={pointer}
        cursor={pointer.cursor}
        label={t("room.surface")}
      >
        <Readout bench={bench} aiming={aiming} />
        {bench.tool.value === "select" && <SelectionBar actions={actions.selection} />}
      </Surface>
    ),
    Inspector: () => (
      <>
        <AimField bench={bench} />
        <SelectionFields bench={bench} />
        <RoomFields host={host} />
      </>
    ),
    isTall: computed(() => host.level.value.size[1] > host.level.value.size[0]),
    actions: actions.keys,
    copy: () => copyThings(selectionToCopy(bench)),
    deleteSelection: () => removeThings(bench, bench.selection.peek()),
    paste(text): boolean {
      const things = thingsIn(text);
      if (things) addCopies(bench, things);
      return things !== undefined;
    },
    dispose(): void {
      stopRevealing();
      dropRope(bench);
      stopOfferingUndo();
      aiming.dispose();
      bench.dispose();
    },
  };
}
