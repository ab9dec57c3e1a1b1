import { Copy, QrCode as QrIcon, Send } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Message } from "../../core/message.ts";
import type { Label } from "../../messages/catalogue.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Fault } from "../../ui/controls/fault.tsx";
import { QrCode } from "../../ui/controls/qr_code.tsx";
import { copyField } from "../../ui/page/clipboard.ts";
import { say, t } from "../../ui/words/language.ts";

interface Props {
  /** A link, unless `label` says what else it is. */
  value: string;
  label?: Label;
  /** The words that the share sheet sends with a link. */
  words?: string;
  /** Says that other devices cannot open it. */
  fault?: Message;
  /** Whether it takes the focus, from a form that it has replaced. */
  focused?: boolean;
  /** For a page that shows the QR code already. */
  withoutQr?: boolean;
}

/** A link or a line of text, with the ways to hand it on: the share sheet, copying, a QR code. */
export function SendableText({ value, label, words, fault, focused, withoutQr }: Props): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [status, setStatus] = useState<Label>();
  const [qrShown, setQrShown] = useState(false);
  const isLink = !label;
  // Plain HTTP and most desktops have no share sheet.
  const hasSheet = isLink && "share" in navigator;
  useEffect(() => {
    if (focused) field.current?.parentElement?.querySelector("button")?.focus();
  }, []);

  async function copy(): Promise<void> {
    field.current?.select();
    setStatus(await copyField(field.current!) ? "share.copied" : "share.copyByHand");
  }

  function send(): void {
    navigator.share({ text: words, url: value }).catch(({ name }: Error) => {
      // The sheet was closed, or is open already.
      if (name !== "AbortError" && name !== "InvalidStateError") void copy();
    });
  }

  return (
    <div class="sendable">
      <input
        ref={field}
        type="text"
        readOnly
        aria-label={t(label ?? "share.link")}
        value={value}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="row">
        {hasSheet && <Button kind="primary" icon={Send} label={t("share.send")} onClick={send} />}
        <Button
          kind={hasSheet ? undefined : "primary"}
          icon={Copy}
          label={t(isLink ? "share.copyLink" : "share.copy")}
          onClick={copy}
        />
        {isLink && !fault && !withoutQr && (
          <Button
            compact="narrow"
            icon={QrIcon}
            label={t("share.showQr")}
            pressed={qrShown}
            onClick={() => setQrShown(!qrShown)}
          />
        )}
        <span class="muted" role="status">{status && t(status)}</span>
      </div>
      {fault && <p class="caution">{say(fault)}</p>}
      {qrShown && <QrCode text={value} />}
    </div>
  );
}

/** Stands in for a link that is being made, or that could not be. */
export function PendingLink({ failure }: { failure?: Message }): VNode {
  if (failure) return <Fault reason={failure} />;
  return <p class="muted" role="status">{t("share.preparing")}</p>;
}
