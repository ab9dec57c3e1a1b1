import type { VNode } from "preact";
import { Dialog } from "../../game/ui/controls/dialog.tsx";
import { t } from "../../game/ui/words/language.ts";
import { FocusStart } from "../focus_start.tsx";
import { closeOverlays } from "../overlays.ts";
import { StartingPoints } from "./starting_points.tsx";

export function NewDialog({ game }: { game: string }): VNode {
  return (
    <Dialog wide class="browser" title={t("editor.newLevel")} onClose={closeOverlays}>
      <FocusStart />
      <StartingPoints game={game} />
    </Dialog>
  );
}
