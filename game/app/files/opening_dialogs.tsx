/** What the player shows while files are opened, and of those that could not be. */
import type { VNode } from "preact";
import type { Message } from "../../core/message.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Dialog } from "../../ui/controls/dialog.tsx";
import { say, t } from "../../ui/words/language.ts";
import type { Reading } from "./photos.ts";
import { ReadingBar } from "./reading_bar.tsx";

export interface Refused {
  /** None if the reason names it. */
  file?: string;
  reason: Message;
}

export function ReadingDialog({ onCancel, ...reading }: Reading & { onCancel(): void }): VNode {
  return (
    <Dialog title={t("imports.readingPhotos")} onClose={onCancel}>
      <ReadingBar {...reading} />
      <div class="actions">
        <Button label={t("imports.stopReading")} onClick={onCancel} />
      </div>
    </Dialog>
  );
}

export function RefusedDialog(
  { title, refused, onClose }: { title: string; refused: Refused[]; onClose(): void },
): VNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <ul class="stack">
        {refused.map((entry) => (
          <li key={entry}>
            {entry.file && <strong>{entry.file}</strong>}
            <p class="muted">{say(entry.reason)}</p>
          </li>
        ))}
      </ul>
      <div class="actions">
        <Button kind="primary" label={t("app.ok")} autofocus onClick={onClose} />
      </div>
    </Dialog>
  );
}
