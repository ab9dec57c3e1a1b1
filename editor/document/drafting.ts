/** Keeps an open document's draft, and its copy in the pack, in step with it. */
import type { ReadonlySignal } from "@preact/signals";
import type { Level } from "../../game/core/level.ts";
import { message } from "../../game/core/message.ts";
import type { Services } from "../services.ts";
import type { Draft, DraftContent } from "../storage/draft.ts";
import { backingUp, replacing } from "../storage/pack_store.ts";
import { createDraftWriter } from "./draft_writer.ts";
import { differsInProofAtMost } from "./levels.ts";

/** While `content` is absent, there is no draft. `from` is the draft that it was opened from. */
export function keepDraft(
  content: ReadonlySignal<DraftContent | undefined>,
  from: Draft | undefined,
  { drafts, toast }: Services,
): { key: ReadonlySignal<string>; stop(): void } {
  const { key, write } = createDraftWriter(drafts, from);
  let written = from && content.peek();
  const stopWriting = content.subscribe((next) => {
    if (next !== written) write(written = next);
  });
  const stopListening = drafts.tab.listen((news) => {
    if (!written || news.kind === "renamed" || news.key !== key.peek()) return;
    drafts.restore(news.key).catch(() => write(written));
    if (news.kind === "discarded") toast(message("editor.keptAgain"));
  });
  return {
    key,
    stop() {
      stopWriting();
      stopListening();
    },
  };
}

/**
 * Passes every change of `level` on to an entry of the pack. A version that this document did not
 * write goes to the pack's trash first. Returns the way to stop.
 */
export function keepInPack(
  level: ReadonlySignal<Level>,
  key: string,
  { pack, toast }: Services,
  isBackedUp: boolean,
): () => void {
  let passed = level.peek();
  return level.subscribe((next) => {
    if (next === passed) return;
    const [expected, backUp, isFirst] = [passed, backingUp(key), !isBackedUp];
    passed = next;
    isBackedUp = true;
    let clashed = false;
    void pack.change((stored) => {
      const entry = stored.entries.find((entry) => entry.key === key);
      clashed = entry !== undefined && !differsInProofAtMost(entry.level, expected);
      return replacing(key, next)(clashed || isFirst ? backUp(stored) : stored);
    }).then(() => clashed && toast(message("editor.packCopyReplaced"), { kind: "error" }));
  });
}
