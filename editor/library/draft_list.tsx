import { Download, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { LevelPicture } from "../../game/app/picture.tsx";
import { message } from "../../game/core/message.ts";
import { searchText } from "../../game/library/listing.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import { formatDate } from "../../game/ui/words/format.ts";
import { gameName, t } from "../../game/ui/words/language.ts";
import { toastError } from "../../game/ui/controls/notices.tsx";
import { routeHref } from "../../game/ui/page/route.ts";
import { openDocument, openRoute, replaceDiscarded } from "../document/open_document.ts";
import { withCheckedProof } from "../document/proven.ts";
import { downloadLevel } from "../downloads.ts";
import { Pending } from "../pending.tsx";
import { services } from "../services.ts";
import type { Draft } from "../storage/draft.ts";
import { Card } from "./card.tsx";
import { type Filter, isNarrowed, passes } from "./filter.ts";
import { changeStored, offerRestore, useListing } from "./listing.ts";
import { PagedCards } from "./pager.tsx";

export function DraftList({ filter }: { filter: Filter }): VNode {
  const { value: drafts, failure } = useListing(services().drafts.list, []);
  if (!drafts) return <Pending failure={failure} />;
  return (
    <PagedCards
      items={drafts.filter(({ level }) => passes(filter, level.game, searchText(level)))}
      empty={t(isNarrowed(filter) ? "library.noMatches" : "library.noDrafts")}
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
      marks={[isOpen(draft) && t("library.openNow"), !!draft.saved && t("library.unsavedChanges")]}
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
        label={t("library.discard")}
        onClick={() => changeStored(() => discard(draft))}
      />
    </Card>
  );
}

function isOpen({ key }: Draft): boolean {
  return openDocument.value?.href.value === routeHref("draft", key);
}

async function discard(draft: Draft): Promise<void> {
  const { key, level, saved } = draft;
  const { drafts, library } = services();
  await drafts.discard(key);
  if (isOpen(draft)) {
    const isStored = saved && await library.load(saved.id).then(() => true, () => false);
    await replaceDiscarded(isStored ? ["level", saved.id] : ["new", level.game]);
  }
  offerRestore(message("library.discarded", { title: level.title }), () => drafts.restore(key));
}
