/** The admin's list of what players have reported. */
import { Check, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { PackCover } from "../../../game/app/community/entry_card.tsx";
import { SavedPicture } from "../../../game/app/picture.tsx";
import { message } from "../../../game/core/message.ts";
import type { Reported } from "../../../game/library/community/community.ts";
import { dismissReports, loadReports } from "../../../game/library/community/community_client.ts";
import { Button } from "../../../game/ui/controls/button.tsx";
import { toast } from "../../../game/ui/controls/notices.tsx";
import { formatDate } from "../../../game/ui/words/format.ts";
import { t } from "../../../game/ui/words/language.ts";
import { Pending } from "../../pending.tsx";
import { playUrl } from "../../playing.tsx";
import { changeStored, refreshLists, useListing } from "../listing.ts";
import { trashLevel } from "../saved_list.tsx";
import { packUrl, trashPack } from "./publishing.ts";

export function ReportList(): VNode {
  const { value: reported, failure } = useListing(loadReports, []);
  if (!reported) return <Pending failure={failure} onRetry={refreshLists} />;
  if (reported.length === 0) return <p class="empty-list">{t("community.noReports")}</p>;
  return (
    <ul class="reported">
      {reported.map((item) => <ReportedItem key={`${item.shelf}/${item.id}`} item={item} />)}
    </ul>
  );
}

function ReportedItem({ item }: { item: Reported }): VNode {
  const { id, title, count, reports } = item;
  const isPack = item.shelf === "packs";
  async function dismiss(): Promise<void> {
    await dismissReports(item);
    toast(message("community.reportsDismissed", { title }));
  }
  return (
    <li>
      {isPack ? <PackCover entry={{ id, modified: "" }} /> : <SavedPicture id={id} />}
      <div class="stack">
        <h3>
          <a href={isPack ? packUrl(id) : playUrl(id)} target="_blank">
            {isPack ? t("library.packNamed", { title }) : title.trim() || t("editor.untitled")}
          </a>{" "}
          <span class="muted">{t("community.reportCount", { count })}</span>
        </h3>
        <ul>
          {reports.map(({ reason, date }, index) => (
            <li key={index}>
              {reason} <time class="muted" dateTime={date}>{formatDate(date)}</time>
            </li>
          ))}
        </ul>
        <div class="row" role="group" aria-label={title}>
          <Button
            icon={Check}
            label={t("community.dismissReports")}
            onClick={() => changeStored(dismiss)}
          />
          <Button
            kind="danger"
            icon={Trash2}
            label={t("library.delete")}
            onClick={() => changeStored(() => (isPack ? trashPack : trashLevel)(id, title))}
          />
        </div>
      </div>
    </li>
  );
}
