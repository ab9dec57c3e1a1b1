/** What a player can say about a saved level or a published pack. */
import { Heart, MessageSquareWarning } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { message, Refusal } from "../../core/message.ts";
import { type Published, REASON_LENGTH } from "../../library/community/community.ts";
import {
  isLiked,
  loadEntry,
  sendReport,
  setLiked,
} from "../../library/community/community_client.ts";
import { newIdempotencyKey } from "../../library/library.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Dialog } from "../../ui/controls/dialog.tsx";
import { Fault } from "../../ui/controls/fault.tsx";
import { TextField } from "../../ui/controls/fields.tsx";
import { toast, toastError } from "../../ui/controls/notices.tsx";
import { useAsync } from "../../ui/page/use_async.ts";
import { useRequest } from "../../ui/page/use_request.ts";
import { t } from "../../ui/words/language.ts";
import { EntryStats } from "./stats.tsx";

/** Its stats, with Like and Report. */
export function Reactions(
  { item, children }: { item: Published; children?: ComponentChildren },
): VNode {
  const { value: entry } = useAsync(() => loadEntry(item), [item.id]);
  const [likes, setLikes] = useState<number>();
  const [reporting, setReporting] = useState(false);
  return (
    <div class="reactions">
      {entry
        ? <EntryStats shelf={item.shelf} entry={entry} likes={likes} />
        : <div class="stats" />}
      <div class="row">
        <LikeButton item={item} onLikes={setLikes} />
        <Button
          kind="quiet"
          compact="icon"
          icon={MessageSquareWarning}
          label={t("community.report")}
          onClick={() => setReporting(true)}
        />
        {children}
      </div>
      {reporting && <ReportDialog item={item} onClose={() => setReporting(false)} />}
    </div>
  );
}

/** Shows the choice at once, and takes it back if the server refuses. */
export function LikeButton(
  { item, onLikes }: { item: Published; onLikes?(likes: number): void },
): VNode {
  const [wanted, setWanted] = useState<{ on: boolean }>();
  // Choices go in turn, so that the last one is what the server keeps.
  const sending = useRef<Promise<unknown>>(Promise.resolve());
  const liked = wanted?.on ?? isLiked(item);
  function toggle(): void {
    const choice = { on: !liked };
    setWanted(choice);
    sending.current = sending.current.then(() => setLiked(item, choice.on))
      .then(onLikes, toastError)
      .then(() => setWanted((now) => now === choice ? undefined : now));
  }
  return (
    <Button
      class="like"
      kind="quiet"
      icon={Heart}
      label={t(item.shelf === "levels" ? "community.like" : "community.likePack")}
      pressed={liked}
      onClick={toggle}
    />
  );
}

function ReportDialog({ item, onClose }: { item: Published; onClose(): void }): VNode {
  const [reason, setReason] = useState("");
  const [key] = useState(newIdempotencyKey);
  const { busy, failure, submit } = useRequest();

  async function report(): Promise<void> {
    if (!reason.trim()) throw new Refusal(message("community.badReason", { most: REASON_LENGTH }));
    await sendReport(item, reason, key);
    onClose();
    toast(message("community.reportSent"));
  }

  return (
    <Dialog title={t("community.report")} onClose={onClose}>
      <form class="stack" onSubmit={submit(report)} aria-busy={busy}>
        <p class="muted">{t("community.reportAdvice")}</p>
        <TextField
          multiline
          label={t("community.reason")}
          value={reason}
          maxLength={REASON_LENGTH}
          onChange={setReason}
        />
        <Fault reason={failure} />
        <div class="actions">
          <Button submit kind="primary" label={t("community.sendReport")} />
        </div>
      </form>
    </Dialog>
  );
}
