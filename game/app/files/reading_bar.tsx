import type { VNode } from "preact";
import { t } from "../../ui/words/language.ts";
import type { Reading } from "./photos.ts";

export function ReadingBar({ number, count }: Reading): VNode {
  const text = t("imports.readingPhoto", { number, count });
  return (
    <div class="stack">
      <p class="muted" role="status">{text}</p>
      <progress aria-label={text} style={{ width: "100%" }} value={number - 0.5} max={count} />
    </div>
  );
}
