import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { recordProof } from "../../core/replay.ts";
import type { Run } from "../../core/run.ts";
import type { NamedGame } from "../../level/dare.ts";
import { siteForOthers } from "../../library/challenges/address.ts";
import { Dialog } from "../../ui/controls/dialog.tsx";
import { useAsync } from "../../ui/page/use_async.ts";
import { t, wordingOf } from "../../ui/words/language.ts";
import { ghostOf } from "../ghost/ghost.ts";
import { dareHref } from "./links.ts";
import { PendingLink, SendableText } from "./sendable_text.tsx";
import { SenderForm } from "./sender_form.tsx";

interface Props {
  /** The game that the dare came with. */
  sent: NamedGame;
  run: Run;
}

/** Gives the link that answers a dare which came in a link. */
export function ReplyDialog({ onClose, ...props }: Props & { onClose(): void }): VNode {
  const [name, setName] = useState<string>();
  return (
    <Dialog class="share-dialog" title={t("share.sendBack")} onClose={onClose}>
      {name ? <ReplyLink {...props} name={name} /> : <SenderForm onName={setName} />}
    </Dialog>
  );
}

function ReplyLink({ sent, run, name }: Props & { name: string }): VNode {
  const { level, score } = run.state;
  const { value, failure } = useAsync(() =>
    Promise.all([
      siteForOthers(),
      dareHref({ level, games: [sent, { name, proof: recordProof(run) }] }),
      ghostOf(level, sent),
    ]), []);
  if (!value) return <PendingLink failure={failure} />;
  const [{ url, fault }, href, other] = value;
  const { title } = wordingOf(level);
  const scores = { title, name, score, other: other.name, otherScore: other.ending.score };
  return href
    ? (
      <>
        <p>{t("share.aboutReply", { name: other.name })}</p>
        <SendableText
          value={url + href}
          words={t("share.replyText", { title })}
          fault={fault}
          focused
        />
      </>
    )
    : (
      <>
        <p class="caution">{t("share.replyTooLarge")}</p>
        <SendableText value={t("share.replyLine", scores)} label="share.sendBack" focused />
      </>
    );
}
