import type { ComponentChildren } from "preact";
import type { RicochetLevel } from "../../game/ricochet/things/things.ts";
import { t } from "../../game/ui/words/language.ts";
import { Surface } from "../canvas/surface.tsx";
import type { EditorHost, Workspace } from "../game_editor.ts";
import { createAiming } from "./tools/aiming.ts";
import { copyThings, thingsIn } from "./model/clipboard.ts";
import { addCopies, deleteSelection, reveal } from "./tools/commands.ts";
import { overlayLayer } from "./drawing/draw_overlay.ts";
import { roomLayer } from "./drawing/draw_room.ts";
import { AimField, SelectionFields } from "./panels/inspector.tsx";
import { createKeys } from "./tools/keys.ts";
import { createPointer } from "./tools/pointer.ts";
import { Readout } from "./panels/readout.tsx";
import { SelectionButtons } from "./panels/selection_buttons.tsx";
import { createStudio, objectsOf } from "./model/studio.ts";
import { ToolsPanel } from "./panels/tools_panel.tsx";
import { hullOf } from "./model/transforms.ts";

type Host = EditorHost<RicochetLevel>;

/** The object tools, at work on a level. `Fields` shows the level's own fields. */
export function openScene(
  host: Host,
  Fields: (props: { host: Host }) => ComponentChildren,
): Workspace {
  const studio = createStudio(host);
  const aiming = createAiming(studio);
  const pointer = createPointer(studio);
  const layers = { scene: roomLayer(studio), overlay: overlayLayer(studio, aiming) };
  const stopRevealing = host.marked.subscribe((problem) => {
    const things = problem?.items?.flatMap((index) => objectsOf(studio)[index] ?? []) ?? [];
    if (things.length > 0) reveal(studio, hullOf(things));
  });

  return {
    Tools: () => <ToolsPanel studio={studio} />,
    Canvas: () => (
      <Surface
        {...layers}
        viewport={studio.viewport}
        handlers={pointer}
        cursor={pointer.cursor}
        label={t("scene.surface")}
      >
        <Readout studio={studio} aiming={aiming} />
        <SelectionButtons studio={studio} />
      </Surface>
    ),
    Inspector: () => (
      <>
        <AimField studio={studio} />
        <SelectionFields studio={studio} />
        <Fields host={host} />
      </>
    ),
    keyDown: createKeys(studio),
    copy: () => copyThings(studio.selected.peek()),
    deleteSelection: () => deleteSelection(studio),
    paste(text): boolean {
      const things = thingsIn(text);
      if (things) addCopies(studio, things);
      return things !== undefined;
    },
    dispose(): void {
      stopRevealing();
      aiming.dispose();
      studio.dispose();
    },
  };
}
