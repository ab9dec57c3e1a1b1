import type { VNode } from "preact";
import type { ShelfName } from "../../library/community/community.ts";
import { loadCover } from "../../library/community/community_client.ts";
import type { ListedEntry } from "../../library/library.ts";
import { t } from "../../ui/words/language.ts";
import { LevelCard, UserLevelCard } from "../pages/level_card.tsx";
import { Picture, SavedPicture } from "../picture.tsx";
import { hrefs } from "../routes.ts";
import { EntryStats } from "./stats.tsx";

export function EntryCards(
  { shelf, entries }: { shelf: ShelfName; entries: ListedEntry[] },
): VNode {
  return (
    <ul class="cards">
      {entries.map((entry) => <EntryCard key={entry.id} shelf={shelf} entry={entry} />)}
    </ul>
  );
}

function EntryCard({ shelf, entry }: { shelf: ShelfName; entry: ListedEntry }): VNode {
  const { id, title, author, modified, levelCount: count = 0 } = entry;
  const by = author && t("app.by", { author });
  const stats = <EntryStats shelf={shelf} entry={entry} />;
  if (shelf === "packs") {
    const note = [t("app.levelCount", { count }), by].filter(Boolean).join(" · ");
    return (
      <LevelCard
        href={hrefs.published(id)}
        title={title}
        note={note}
        picture={<PackCover entry={entry} />}
      >
        {stats}
      </LevelCard>
    );
  }
  return (
    <UserLevelCard
      href={hrefs.level(id)}
      title={title}
      note={by}
      hasVerdict={entry.assessed !== undefined}
      picture={(onLevel) => <SavedPicture id={id} version={modified} onLevel={onLevel} />}
    >
      {stats}
    </UserLevelCard>
  );
}

export function PackCover(
  { entry: { id, modified } }: { entry: Pick<ListedEntry, "id" | "modified"> },
): VNode {
  return <Picture load={() => loadCover(id)} inputs={[id, modified]} />;
}
