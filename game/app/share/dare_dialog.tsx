import { ListOrdered } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { recordProof } from "../../core/replay.ts";
import type { Run } from "../../core/run.ts";
import type { Held } from "../../level/web_page.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Dialog } from "../../ui/controls/dialog.tsx";
import { siteUrl } from "../../ui/page/build_info.ts";
import { useAsync } from "../../ui/page/use_async.ts";
import { t, wordingOf } from "../../ui/words/language.ts";
import { hrefs } from "../routes.ts";
import { WebPageButton } from "./file_buttons.tsx";
import { sendDare, type SentDare } from "./send_dare.ts";
import { PendingLink, SendableText } from "./sendable_text.tsx";
import { SenderForm } from "./sender_form.tsx";

interface Sending {
  name: string;
  sent: Promise<SentDare>;
}

/** One game is one dare, however often its dialog is opened. */
const sendings = new WeakMap<Run, Sending>();

/** "Challenge a friend", after any game. */
export function DareDialog({ run, onClose }: { run: Run; onClose(): void }): VNode {
  const [sending, setSending] = useState(sendings.get(run));
  function send(name: string): void {
    const started = sendings.get(run) ?? { name, sent: sendDare(run, name) };
    sendings.set(run, started);
    started.sent.catch(() => sendings.delete(run));
    setSending(started);
  }
  return (
    <Dialog class="share-dialog" title={t("result.challenge")} onClose={onClose}>
      <p>{t("share.aboutDare")}</p>
      {sending ? <DareLink run={run} {...sending} /> : <SenderForm onName={send} />}
    </Dialog>
  );
}

function DareLink({ run, name, sent }: Sending & { run: Run }): VNode {
  const { value, failure } = useAsync(() => sent, []);
  if (!value) return <PendingLink failure={failure} />;
  const { url, fault, code } = value;
  const { level, score } = run.state;
  const words = t("share.dareText", { score, title: wordingOf(level).title });
  const load = (): Promise<Held> =>
    Promise.resolve({ level, ghost: { name, proof: recordProof(run) } });
  return (
    <>
      {url
        ? <SendableText value={url} words={words} fault={fault} focused />
        : <p class="caution">{t("share.dareTooLarge")}</p>}
      {url && <p class="muted">{t(code ? "share.dareHosted" : "share.dareHeld")}</p>}
      {code && (
        <Button
          icon={ListOrdered}
          label={t("share.seeFriends")}
          href={siteUrl() + hrefs.host(code)}
        />
      )}
      {(!url || fault) && <WebPageButton load={load} kind={url ? undefined : "primary"} />}
    </>
  );
}
