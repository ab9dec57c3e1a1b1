import { ArchiveRestore } from "lucide-preact";
import type { VNode } from "preact";
import { message } from "../../game/core/message.ts";
import { library } from "../../game/library/current.ts";
import type { LevelEntry } from "../../game/library/library.ts";
import { fold } from "../../game/library/listing.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import { formatDate } from "../../game/ui/words/format.ts";
import { gameName, t } from "../../game/ui/words/language.ts";
import { toast } from "../../game/ui/controls/notices.tsx";
import { Pending } from "../pending.tsx";
import { Card } from "./card.tsx";
import { type Filter, isNarrowed, passes } from "./filter.ts";
import { changeStored, refreshLists, useListing } from "./listing.ts";
import { PagedCards } from "./pager.tsx";
import { restoreSaved } from "./saved_actions.ts";

export function TrashList({ filter }: { filter: Filter }): VNode {
  const { value: entries, failure } = useListing(() => library().trash(), []);
  if (!entries) return <Pending failure={failure} onRetry={refreshLists} />;
  return (
    <PagedCards
      items={entries.filter((entry) =>
        passes(filter, entry.game, fold(`${entry.title} ${entry.author}`))
      )}
      empty={t(isNarrowed(filter) ? "editor.noMatches" : "editor.noTrash")}
      card={(entry) => (
        <Card
          key={entry.id}
          title={entry.title}
          details={[gameName(entry.game), entry.author, formatDate(entry.modified)]}
        >
          <Button
            icon={ArchiveRestore}
            label={t("editor.restore")}
            onClick={() => changeStored(() => restore(entry))}
          />
        </Card>
      )}
    />
  );
}

async function restore({ id, title }: LevelEntry): Promise<void> {
  await restoreSaved(id);
  toast(message("editor.restored", { title }));
}
