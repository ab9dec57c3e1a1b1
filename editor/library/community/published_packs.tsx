import { Download, Pencil, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { PackCover } from "../../../game/app/community/entry_card.tsx";
import { EntryStats } from "../../../game/app/community/stats.tsx";
import { loadPack } from "../../../game/library/community/community_client.ts";
import { canEdit, listOn } from "../../../game/library/http/shelf_requests.ts";
import type { ListedEntry } from "../../../game/library/library.ts";
import { Button } from "../../../game/ui/controls/button.tsx";
import { toastError } from "../../../game/ui/controls/notices.tsx";
import { useAsync } from "../../../game/ui/page/use_async.ts";
import { formatDate } from "../../../game/ui/words/format.ts";
import { t } from "../../../game/ui/words/language.ts";
import { downloadPack } from "../../downloads.ts";
import { Card } from "../card.tsx";
import type { ListProps } from "../filter.ts";
import { changeStored } from "../listing.ts";
import { StoredList } from "../stored_list.tsx";
import { PlaysButton } from "./plays_dialog.tsx";
import { gatherPublished, packUrl, trashPack } from "./publishing.ts";

export function PublishedPacks({ filter, showBuilder }: ListProps): VNode {
  return (
    <StoredList
      filter={filter}
      list={(query) => listOn("packs", query)}
      empty={t("community.noPacks")}
      card={(entry) => <PackCard key={entry.id} entry={entry} onGathered={showBuilder} />}
    />
  );
}

function PackCard({ entry, onGathered }: { entry: ListedEntry; onGathered(): void }): VNode {
  const { id, title, author, modified, levelCount: count = 0 } = entry;
  const item = { shelf: "packs", id } as const;
  const { value: isOurs } = useAsync(() => canEdit(item), [id]);
  return (
    <Card
      title={title}
      picture={count > 0 ? <PackCover entry={entry} /> : undefined}
      details={[t("app.levelCount", { count }), author, formatDate(modified)]}
      marks={[!entry.playable && t("library.unfinished")]}
      stats={<EntryStats shelf="packs" entry={entry} />}
      onOpen={() => location.assign(packUrl(id))}
    >
      <Button
        compact="icon"
        icon={Download}
        label={t("editor.download")}
        onClick={() => loadPack(id).then(({ pack }) => downloadPack(pack)).catch(toastError)}
      />
      {isOurs && (
        <>
          <PlaysButton compact="icon" item={item} />
          <Button
            compact="icon"
            icon={Pencil}
            label={t("community.editPack")}
            onClick={() => gatherPublished(id).then(onGathered, toastError)}
          />
          <Button
            compact="icon"
            kind="danger"
            icon={Trash2}
            label={t("library.delete")}
            onClick={() => changeStored(() => trashPack(id, title))}
          />
        </>
      )}
    </Card>
  );
}
