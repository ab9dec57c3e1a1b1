/** Keeps an open document's draft, and its copy in the pack, in step with it. */
import type { ReadonlySignal } from "@preact/signals";
import type { Level } from "../../game/core/level.ts";
import { message } from "../../game/core/message.ts";
import type { Services } from "../services.ts";
import type { Draft, DraftContent } from "../storage/draft.ts";
import { backingUp, type PackStore, replacing } from "../storage/pack_store.ts";
import { createDraftWriter } from "./draft_writer.ts";

/** While `content` is absent, there is no draft. `from` is the draft that it was opened from. */
export function keepDraft(
  content: ReadonlySignal<DraftContent | undefined>,
  from: Draft | undefined,
  { drafts, toast }: Services,
): { key: ReadonlySignal<string>; stop(): void } {
  const { key, write } = createDraftWriter(from, drafts);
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

/** Passes every change of `level` on to an entry of the pack. Returns the way to stop. */
export function keepInPack(
  level: ReadonlySignal<Level>,
  key: string,
  pack: PackStore,
  isBackedUp: boolean,
): () => void {
  let passed = level.peek();
  return level.subscribe((next) => {
    if (next === passed) return;
    if (!isBackedUp) void pack.change(backingUp(key));
    isBackedUp = true;
    void pack.change(replacing(key, passed = next));
  });
}
