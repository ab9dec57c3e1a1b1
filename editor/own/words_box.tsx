import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { t } from "../../game/ui/words/language.ts";

interface WordsProps {
  words: string;
  /** `isPasted` tells a paste or a drop from typing. */
  onChange(words: string, isPasted: boolean): void;
}

/** A phone can paste only into a field. */
export function WordsBox({ words, onChange }: WordsProps): VNode {
  const id = useId();
  return (
    <div class="field stacked words-box">
      <label for={id}>{t("editor.ownWords")}</label>
      <textarea
        id={id}
        dir="auto"
        autocapitalize="off"
        spellcheck={false}
        placeholder={t("editor.ownExample")}
        value={words}
        onInput={({ currentTarget, inputType }) =>
          onChange(
            currentTarget.value,
            inputType?.startsWith("insertFrom") && inputType !== "insertFromComposition",
          )}
      />
    </div>
  );
}
