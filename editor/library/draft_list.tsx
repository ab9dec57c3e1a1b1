import { Download, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { LevelPicture } from "../../game/app/picture.tsx";
import { message } from "../../game/core/message.ts";
import { searchText } from "../../game/library/listing.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import { formatDate } from "../../game/ui/words/format.ts";
import { gameName, t } from "../../game/ui/words/language.ts";
import { toast, toastError } from "../../game/ui/controls/notices.tsx";
import { routeHref } from "../../game/ui/page/route.ts";
import { tellOfDiscard } from "../document/discards.ts";
import { createDraftWriter } from "../document/draft_writer.ts";
import { type Draft, listDrafts } from "../document/drafts.ts";
import { openDocument, openRoute, replaceDiscarded } from "../document/open_document.ts";
import { withCheckedProof } from "../document/proven.ts";
import { downloadLevel } from "../downloads.ts";
import { Pending } from "../pending.tsx";
import { Card } from "./card.tsx";
import { type Filter, isNarrowed, passes } from "./filter.ts";
import { changeStored, refreshLists, useListing } from "./listing.ts";
import { PagedCards } from "./pager.tsx";

export function DraftList({ filter }: { filter: Filter }): VNode {
  const { value: drafts, failure } = useListing(listDrafts, []);
  if (!drafts) return <Pending failure={failure} />;
  return (
    <PagedCards
      items={drafts.filter(({ level }) => passes(filter, level.game, searchText(level)))}
      empty={t(isNarrowed(filter) ? "editor.noMatches" : "editor.noDrafts")}
      card={(draft) => <DraftCard key={draft.key} draft={draft} />}
    />
  );
}

function DraftCard({ draft }: { draft: Draft }): VNode {
  const { level } = draft;
  return (
    <Card
      title={level.title}
      picture={<LevelPicture level={level} />}
      details={[gameName(level.game), formatDate(draft.modified)]}
      marks={[isOpen(draft) && t("editor.openNow"), !!draft.saved && t("editor.unsavedChanges")]}
      onOpen={() => openRoute("draft", draft.key)}
    >
      <Button
        compact="icon"
        icon={Download}
        label={t("editor.download")}
        onClick={() => withCheckedProof(level).then(downloadLevel).catch(toastError)}
      />
      <Button
        compact="icon"
        kind="danger"
        icon={Trash2}
        label={t("editor.discard")}
        onClick={() => changeStored(() => discard(draft))}
      />
    </Card>
  );
}

function isOpen({ key }: Draft): boolean {
  return openDocument.value?.href.value === routeHref("draft", key);
}

async function discard(draft: Draft): Promise<void> {
  const { level, saved, warnings } = draft;
  const writer = createDraftWriter(draft);
  writer.write(undefined);
  tellOfDiscard(draft.key);
  if (isOpen(draft)) await replaceDiscarded(saved ? ["level", saved.id] : ["new", level.game]);
  function run(): void {
    writer.write({ level, saved, warnings });
    refreshLists();
  }
  toast(message("editor.discarded", { title: level.title }), {
    action: { label: message("editor.restore"), run },
  });
}
