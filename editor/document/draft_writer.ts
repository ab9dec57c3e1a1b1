import { type ReadonlySignal, signal } from "@preact/signals";
import { type Draft, type DraftContent, hasSeen } from "../storage/draft.ts";
import type { Drafts } from "../storage/drafts.ts";
import { randomKey } from "../storage/random_key.ts";
import { differsInProofAtMost } from "./levels.ts";

export interface DraftWriter {
  /** Changes when the draft turns out to be another tab's, so that both versions are kept. */
  key: ReadonlySignal<string>;
  /** Without content, removes the draft. */
  write(content?: DraftContent): void;
}

/**
 * Writes one document's draft: a new one, or the successor of `from`. The first edit to another
 * tab's draft starts a new one, and leaves the old one as it is.
 */
export function createDraftWriter(drafts: Drafts, from?: Draft): DraftWriter {
  const writer = randomKey();
  const key = signal(from?.key ?? writer);
  const seen = from?.modified;
  let spareKey = randomKey();
  let borrowed = from?.tab === drafts.tab.id ? undefined : from;

  function moveTo(next: string): void {
    if (next === spareKey) spareKey = randomKey();
    borrowed = undefined;
    key.value = next;
  }

  /** Its tab may be long closed, so it goes to the trash. A tab that has it open takes it back. */
  async function supersede({ key }: Draft): Promise<void> {
    await drafts.amend(key, (draft) => {
      if (drafts.state.peek() !== "failed" && hasSeen({ writer, seen }, draft)) {
        return { discarded: Date.now() };
      }
    });
    drafts.tab.tell({ kind: "superseded", key });
  }

  return {
    key,
    write(content) {
      const left = content && borrowed && !differsInProofAtMost(borrowed.level, content.level) &&
        borrowed;
      if (left) moveTo(spareKey);
      drafts.change({
        key: key.peek(),
        writer,
        tab: borrowed ? borrowed.tab : drafts.tab.id,
        modified: timeAfter(seen),
        content,
        seen,
        spareKey,
        onMoved: moveTo,
      });
      // If this fails, the old draft stays in the list, which loses nothing.
      if (left) supersede(left).catch(() => {});
    },
  };
}

let lastWrite = 0;

/** Now, but later than `seen` and the write before, so that drafts keep their order. */
function timeAfter(seen = 0): number {
  return lastWrite = Math.max(Date.now(), seen + 1, lastWrite + 1);
}
