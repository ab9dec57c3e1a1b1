import { ChevronDown, ChevronUp } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../game/ui/controls/button.tsx";
import { t } from "../../game/ui/words/language.ts";
import type { LevelDocument } from "../document/document.ts";
import type { Workspace } from "../game_editor.ts";
import { AboutFields, LimitFields } from "./level_fields.tsx";
import { ProblemList } from "./problem_list.tsx";
import { Scroller } from "./scroller.tsx";
import { VerdictCard, verdictLook } from "./verdict_card.tsx";

/** Under this many pixels, an open panel would leave a phone too little canvas. */
const LOW_SCREEN = 720;

/** A game's workspace in the editor's three panels. */
export function Panels({ doc, workspace }: { doc: LevelDocument; workspace: Workspace }): VNode {
  const { Tools, Canvas, Inspector } = workspace;
  const isTall = workspace.isTall?.value ?? false;
  // Only a narrow screen, where the panel lies under the canvas, can fold it away.
  const [folded, setFolded] = useState(() => innerHeight < LOW_SCREEN || isTall);
  return (
    <main class={`panels ${folded ? "folded" : ""} ${isTall ? "tall" : ""}`}>
      <Scroller class="tools-frame">
        <section class="tools" aria-label={t("editor.toolbox")}>
          <Tools />
        </section>
      </Scroller>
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
        >
          {folded && <Summary doc={doc} />}
        </Button>
        <Scroller class="side-frame">
          <div class="side-content">
            <Scroller class="fields-frame">
              <div class="side-fields">
                <VerdictCard doc={doc} />
                <LimitFields doc={doc} />
                <Inspector />
                <AboutFields doc={doc} />
              </div>
            </Scroller>
            <ProblemList doc={doc} />
          </div>
        </Scroller>
      </div>
    </main>
  );
}

/** The verdict and the number of problems, shown while the panel is folded. */
function Summary({ doc }: { doc: LevelDocument }): VNode {
  const count = doc.problems.value.length;
  return (
    <strong class={count > 0 ? "long" : ""}>
      {t(verdictLook(doc.assessor.report.value).title)}
      {count > 0 && ` · ${t("editor.problemCount", { count })}`}
    </strong>
  );
}
