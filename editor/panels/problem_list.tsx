import { ChevronDown, ChevronUp, Wrench } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Problem } from "../../game/core/level.ts";
import { Button, leaveKeyboardWithPage } from "../../game/ui/controls/button.tsx";
import { say, t } from "../../game/ui/words/language.ts";
import { announce } from "../../game/ui/controls/notices.tsx";
import { SeverityIcon } from "../alert.tsx";
import type { LevelDocument } from "../document/document.ts";
import { Scroller } from "./scroller.tsx";

/** A room can have hundreds, and the list is drawn again on every edit. */
const MOST_SHOWN = 30;

export function ProblemList({ doc }: { doc: LevelDocument }): VNode {
  const section = useRef<HTMLElement>(null);
  const problems = doc.problems.value;
  const count = problems.length;
  const [folded, setFolded] = useState(false);

  function fix({ fix }: Problem): void {
    // The pressed button is about to go, and the keyboard's place would go with it.
    if (section.current?.contains(document.activeElement)) section.current.focus();
    doc.edit(fix!.changes);
    announce(t("editor.fixed", { fix: fix!.label }));
  }

  return (
    <section ref={section} class="problems" aria-label={t("editor.problems")} tabIndex={-1}>
      <header>
        <h2 class="caption">{t("editor.problems")}{count > 0 && ` · ${count}`}</h2>
        {count === 0 ? <p class="muted">{t("editor.noProblems")}</p> : (
          <Button
            kind="quiet"
            compact="icon"
            repeats
            icon={folded ? ChevronUp : ChevronDown}
            label={t(folded ? "editor.showProblems" : "editor.hideProblems")}
            onClick={() => setFolded(!folded)}
          />
        )}
      </header>
      {count > 0 && !folded && (
        <Scroller>
          <ul tabIndex={0}>
            {problems.slice(0, MOST_SHOWN).map((problem, index) => (
              <li key={index} class={problem.severity}>
                <Statement problem={problem} doc={doc} />
                {problem.fix && (
                  <Button
                    icon={Wrench}
                    label={say(problem.fix.label)}
                    onClick={() => fix(problem)}
                  />
                )}
              </li>
            ))}
            {count > MOST_SHOWN && (
              <li class="muted">{t("editor.andMore", { count: count - MOST_SHOWN })}</li>
            )}
          </ul>
        </Scroller>
      )}
    </section>
  );
}

function Statement({ problem, doc }: { problem: Problem; doc: LevelDocument }): VNode {
  const content = (
    <>
      <SeverityIcon problem={problem} size={16} />
      <span>{say(problem.message)}</span>
    </>
  );
  if (!problem.cells?.length && !problem.items?.length) return <p class="statement">{content}</p>;
  const chosen = doc.marked.value === problem;
  return (
    <button
      type="button"
      class="statement"
      aria-pressed={chosen}
      onMouseDown={leaveKeyboardWithPage}
      onClick={() => doc.marked.value = chosen ? undefined : problem}
    >
      {content}
    </button>
  );
}
