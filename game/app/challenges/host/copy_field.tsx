import { Copy } from "lucide-preact";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { message } from "../../../core/message.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { toast } from "../../../ui/controls/notices.tsx";
import { t } from "../../../ui/words/language.ts";

export function CopyField({ label, url }: { label: string; url: string }): VNode {
  const field = useRef<HTMLInputElement>(null);

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      toast(message("challenge.copied"));
    } catch {
      toast(message("challenge.copyByHand"));
    }
  }

  return (
    <div class="copy-field">
      <input
        ref={field}
        readOnly
        aria-label={label}
        value={url}
        onFocus={() => field.current?.select()}
      />
      <Button icon={Copy} label={t("challenge.copy")} onClick={copy} />
    </div>
  );
}
