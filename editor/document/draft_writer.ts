import { type ReadonlySignal, signal } from "@preact/signals";
import { changeDraft, type Draft, type DraftContent } from "./drafts.ts";
import { randomKey } from "./random_key.ts";

export interface DraftWriter {
  /** Changes when another tab has written to the same draft, so that both versions are kept. */
  key: ReadonlySignal<string>;
  /** Without content, removes the draft. */
  write(content?: DraftContent): void;
}

/** Writes one document's draft: a new one, or the successor of `from`. */
export function createDraftWriter(from?: Draft): DraftWriter {
  const writer = randomKey();
  const key = signal(from?.key ?? writer);
  let spareKey = randomKey();

  function onMoved(moved: string): void {
    if (moved === spareKey) spareKey = randomKey();
    key.value = moved;
  }

  return {
    key,
    write(content) {
      const seen = from?.modified;
      const modified = Math.max(Date.now(), (seen ?? 0) + 1);
      changeDraft({ key: key.peek(), writer, modified, content, seen, spareKey, onMoved });
    },
  };
}
