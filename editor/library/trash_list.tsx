import { ArchiveRestore } from "lucide-preact";
import type { VNode } from "preact";
import { LevelPicture } from "../../game/app/picture.tsx";
import type { Level } from "../../game/core/level.ts";
import { message } from "../../game/core/message.ts";
import { restore as restorePublished, trashOf } from "../../game/library/http/shelf_requests.ts";
import { fold } from "../../game/library/listing.ts";
import type { Label } from "../../game/messages/catalogue.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import { toast } from "../../game/ui/controls/notices.tsx";
import { hasServer } from "../../game/ui/page/build_info.ts";
import { formatDate } from "../../game/ui/words/format.ts";
import { gameName, t } from "../../game/ui/words/language.ts";
import { openDocument } from "../document/open_document.ts";
import { Pending } from "../pending.tsx";
import { services } from "../services.ts";
import { puttingBack } from "../storage/pack_store.ts";
import { Card } from "./card.tsx";
import { type Filter, isNarrowed, passes } from "./filter.ts";
import { growPack } from "./gathered_pack.ts";
import { changeStored, refreshLists, useListing } from "./listing.ts";
import { PagedCards } from "./pager.tsx";
import { restoreSaved } from "./saved_actions.ts";

interface Trashed extends Pick<Level, "game" | "title" | "author"> {
  key: string;
  /** Absent for a deleted level, which the library does not give out. */
  level?: Level;
  mark?: Label;
  when?: string | number;
  restore(): Promise<void>;
}

/** Deleted levels and packs, discarded drafts, and levels that were taken out of the pack. */
export function TrashList({ filter }: { filter: Filter }): VNode {
  // What the browser keeps is listed even when the server does not answer.
  const lists = [
    useListing(deletedLevels, []),
    useListing(deletedPacks, []),
    useListing(keptInBrowser, []),
  ];
  const failure = lists.find(({ failure }) => failure)?.failure;
  const items = lists.flatMap(({ value = [] }) => value);
  const isWhole = lists.every(({ value }) => value);
  return (
    <>
      {(failure || (!isWhole && items.length === 0)) && (
        <Pending failure={failure} onRetry={refreshLists} />
      )}
      {(isWhole || items.length > 0) && (
        <PagedCards
          items={items.filter(({ game, title, author }) =>
            passes(filter, game, fold(`${title} ${author}`))
          )}
          empty={t(isNarrowed(filter) ? "library.noMatches" : "library.noTrash")}
          card={(item) => <TrashedCard key={item.key} item={item} />}
        />
      )}
    </>
  );
}

function TrashedCard({ item }: { item: Trashed }): VNode {
  const { game, title, author, level, mark, when, restore } = item;
  return (
    <Card
      title={title}
      picture={level ? <LevelPicture level={level} /> : (
        <span class="picture blank-picture">
          <ArchiveRestore size={40} aria-hidden="true" />
        </span>
      )}
      marks={[!!mark && t(mark)]}
      details={[game && gameName(game), author, when ? formatDate(when) : ""]}
    >
      <Button
        icon={ArchiveRestore}
        label={t("library.restore")}
        onClick={() => changeStored(restore)}
      />
    </Card>
  );
}

async function deletedLevels(): Promise<Trashed[]> {
  return (await services().library.trash()).map(({ id, game, title, author, modified }) => ({
    key: `level ${id}`,
    game,
    title,
    author,
    when: modified,
    async restore() {
      await restoreSaved(id, services(), openDocument.peek());
      toast(message("library.restored", { title }));
    },
  }));
}

async function deletedPacks(): Promise<Trashed[]> {
  const packs = hasServer() ? await trashOf("packs") : [];
  return packs.map(({ id, game, title, author, modified }) => ({
    key: `pack ${id}`,
    game,
    title,
    author,
    mark: "library.pack",
    when: modified,
    async restore() {
      await restorePublished({ shelf: "packs", id });
      toast(message("community.packRestored", { title }));
    },
  }));
}

async function keptInBrowser(): Promise<Trashed[]> {
  const { drafts, pack } = services();
  const about = (key: string, level: Level, mark: Label): Omit<Trashed, "restore"> => (
    { key, level, mark, game: level.game, title: level.title, author: level.author }
  );
  const [discarded, { removed = [] }] = await Promise.all([drafts.trash(), pack.load()]);
  return [
    ...discarded.map(({ key, level, modified }) => ({
      ...about(key, level, "library.draftMark"),
      when: modified,
      async restore() {
        await drafts.restore(key);
        toast(message("library.draftRestored", { title: level.title }));
      },
    })),
    ...removed.map(({ key, level }) => ({
      ...about(key, level, "library.packMark"),
      restore: () => growPack(puttingBack(key)),
    })),
  ];
}
