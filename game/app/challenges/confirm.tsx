import type { VNode } from "preact";
import { Button } from "../../ui/controls/button.tsx";
import { Dialog } from "../../ui/controls/dialog.tsx";
import { Fault } from "../../ui/controls/fault.tsx";
import { useRequest } from "../../ui/page/use_request.ts";
import { t } from "../../ui/words/language.ts";

/** About a request that cannot be taken back. */
export interface Question {
  /** The title, and the button that goes ahead. */
  label: string;
  text: string;
  run(): Promise<unknown>;
}

export function Confirm({ label, text, run, onClose }: Question & { onClose(): void }): VNode {
  const { busy, failure, send } = useRequest();
  return (
    <Dialog title={label} onClose={onClose}>
      <p>{text}</p>
      <Fault reason={failure} />
      <div class="actions">
        <Button label={t("challenge.cancel")} autofocus onClick={onClose} />
        <Button
          kind="danger"
          label={label}
          disabled={busy}
          onClick={() => send(() => run().then(onClose))}
        />
      </div>
    </Dialog>
  );
}
