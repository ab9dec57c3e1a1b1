import { Save } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Level } from "../../game/core/level.ts";
import { newIdempotencyKey } from "../../game/library/library.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import { t } from "../../game/ui/words/language.ts";
import { announce, toastError } from "../../game/ui/controls/notices.tsx";
import { services } from "../services.ts";
import type { SentSave } from "../storage/draft.ts";

interface SaveAllProps {
  levels: Level[];
  compact?: "narrow";
  /** Told of each save before any is sent. */
  onSending?(index: number, save: SentSave): void;
  onSaved?(index: number, id: string): void;
  /** Saves one level, in place of making a new one and calling `onSaved`. */
  save?(index: number, save: { level: Level; idempotencyKey: string }): Promise<void>;
}

/**
 * Saves levels in turn. After a failure, pressing it again goes on from where it stopped. Each level
 * keeps one idempotency key, so one whose answer was lost is not saved a second time.
 */
export function SaveAllButton(props: SaveAllProps): VNode {
  const { levels, compact, onSending, onSaved, save = create } = props;
  const [saves] = useState(() =>
    levels.map((level) => ({ level, idempotencyKey: newIdempotencyKey() }))
  );
  const [done, setDone] = useState(0);
  const [busy, setBusy] = useState(false);
  const count = levels.length;

  async function create(index: number): Promise<void> {
    const { id } = await services().library.create(saves[index].level, saves[index].idempotencyKey);
    onSaved?.(index, id);
  }

  async function saveRest(): Promise<void> {
    setBusy(true);
    for (let index = done; index < count; index++) onSending?.(index, saves[index]);
    for (let index = done; index < count; index++) {
      await save(index, saves[index]);
      setDone(index + 1);
    }
    announce(t("editor.savedSome", { done: count, count }));
  }

  return (
    <Button
      icon={Save}
      compact={compact}
      label={busy || done === count
        ? t("editor.savedSome", { done, count })
        : t("editor.saveAll", { count: count - done })}
      disabled={busy || done === count}
      onClick={() => saveRest().catch(toastError).finally(() => setBusy(false))}
    />
  );
}
