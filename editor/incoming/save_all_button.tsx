import { Save } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Level } from "../../game/core/level.ts";
import { library } from "../../game/library/current.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import { t } from "../../game/ui/words/language.ts";
import { announce, toastError } from "../../game/ui/controls/notices.tsx";

interface SaveAllProps {
  levels: Level[];
  onSaved?(index: number, id: string): void;
}

/** Saves levels in turn. After a failure, pressing it again goes on from where it stopped. */
export function SaveAllButton({ levels, onSaved }: SaveAllProps): VNode {
  const [done, setDone] = useState(0);
  const [busy, setBusy] = useState(false);
  const count = levels.length;

  async function saveRest(): Promise<void> {
    setBusy(true);
    for (let index = done; index < count; index++) {
      const { id } = await library().create(levels[index]);
      onSaved?.(index, id);
      setDone(index + 1);
    }
    announce(t("editor.savedSome", { done: count, count }));
  }

  return (
    <Button
      icon={Save}
      label={busy || done === count
        ? t("editor.savedSome", { done, count })
        : t("editor.saveAll", { count: count - done })}
      disabled={busy || done === count}
      onClick={() => saveRest().catch(toastError).finally(() => setBusy(false))}
    />
  );
}
