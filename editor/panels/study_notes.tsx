import { Lightbulb } from "lucide-preact";
import type { VNode } from "preact";
import type { Study } from "../../game/core/solver.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import { say, t } from "../../game/ui/words/language.ts";
import type { LevelDocument } from "../document/document.ts";

const GRADES = [
  "editor.veryEasy",
  "editor.easy",
  "editor.medium",
  "editor.hard",
  "editor.veryHard",
] as const;

/** How hard the level is, why, and the values worth taking. */
export function StudyNotes({ study, doc }: { study: Study; doc: LevelDocument }): VNode {
  return (
    <>
      {study.difficulty !== undefined && <Difficulty measured={study.difficulty} />}
      {study.facts.length > 0 && (
        <ul class="facts">{study.facts.map((fact, index) => <li key={index}>{say(fact)}</li>)}</ul>
      )}
      {study.suggestions.map(({ label, changes }) => (
        <Button
          key={label.key}
          icon={Lightbulb}
          label={say(label)}
          onClick={() => {
            // The card stays for a moment after an edit, with advice for the level as it was.
            if (doc.study.peek() === study) doc.edit(changes);
          }}
        />
      ))}
    </>
  );
}

function Difficulty({ measured }: { measured: number }): VNode {
  const grade = Math.min(GRADES.length - 1, Math.floor(measured * GRADES.length));
  return (
    <p class="difficulty">
      {t("editor.difficulty", { grade: t(GRADES[grade]) })}
      <span aria-hidden="true">
        {GRADES.map((name, index) => <i key={name} class={index <= grade ? "lit" : ""} />)}
      </span>
    </p>
  );
}
