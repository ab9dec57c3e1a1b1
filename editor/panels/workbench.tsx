import { ChevronDown, ChevronUp } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../game/ui/button.tsx";
import { t } from "../../game/ui/language.ts";
import type { LevelDocument } from "../document/document.ts";
import type { Workspace } from "../game_editor.ts";
import { LevelFields } from "./level_fields.tsx";
import { ProblemList } from "./problem_list.tsx";
import { VerdictCard } from "./verdict_card.tsx";

/** A game's workspace in the editor's three panels. */
export function Workbench({ doc, workspace }: { doc: LevelDocument; workspace: Workspace }): VNode {
  const { Tools, Canvas, Inspector } = workspace;
  // Only a narrow screen, where the panel lies under the canvas, can fold it away.
  const [folded, setFolded] = useState(false);
  return (
    <main class={`workbench ${folded ? "folded" : ""}`}>
      <section class="tools" aria-label={t("editor.toolbox")}>
        <Tools />
      </section>
      <div class="middle">
        <Canvas />
      </div>
      <div class="side">
        <Button
          class="fold"
          kind="quiet"
          icon={folded ? ChevronUp : ChevronDown}
          label={t(folded ? "editor.showPanel" : "editor.hidePanel")}
          onClick={() => setFolded(!folded)}
        />
        <div class="side-content">
          <div class="side-fields">
            <VerdictCard doc={doc} />
            <Inspector />
            <LevelFields doc={doc} />
          </div>
          <ProblemList doc={doc} />
        </div>
      </div>
    </main>
  );
}
