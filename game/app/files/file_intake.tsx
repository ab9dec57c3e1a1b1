import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { Button } from "../../ui/controls/button.tsx";
import { Dialog } from "../../ui/controls/dialog.tsx";
import { useIncoming } from "../../ui/input/incoming.ts";
import { loadMessages, say, t } from "../../ui/words/language.ts";
import { toastError } from "../../ui/controls/notices.tsx";
import type { Refused } from "./opening.ts";

const refused = signal<Refused[]>([]);

/** The reader, the importers and their messages load only when something is opened. */
export async function loadOpening(): Promise<typeof import("./opening.ts")> {
  return (await Promise.all([import("./opening.ts"), loadMessages("files", "imports")]))[0];
}

export function takeFiles(files: File[]): void {
  loadOpening().then(async ({ openFiles }) => refused.value = await openFiles(files))
    .catch(toastError);
}

function takeText(text: string): void {
  loadOpening().then(({ openText }) => openText(text)).catch(toastError);
}

/** Opens what is dropped or pasted on the page, and lists the files that could not be. */
export function FileIntake(): VNode | null {
  useIncoming({ onFiles: takeFiles, onText: takeText });
  if (refused.value.length === 0) return null;
  const close = (): void => void (refused.value = []);
  return (
    <Dialog title={t("app.filesRefused", { count: refused.value.length })} onClose={close}>
      <ul class="stack">
        {refused.value.map((entry) => (
          <li key={entry}>
            <strong>{entry.file}</strong>
            <p class="muted">{say(entry.reason)}</p>
          </li>
        ))}
      </ul>
      <div class="actions">
        <Button kind="primary" label={t("app.ok")} autofocus onClick={close} />
      </div>
    </Dialog>
  );
}
