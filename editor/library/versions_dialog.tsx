import { History } from "lucide-preact";
import type { VNode } from "preact";
import { LevelPicture } from "../../game/app/picture.tsx";
import type { Level } from "../../game/core/level.ts";
import { message } from "../../game/core/message.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import { Dialog } from "../../game/ui/controls/dialog.tsx";
import { formatDate } from "../../game/ui/words/format.ts";
import { say, t } from "../../game/ui/words/language.ts";
import { toast } from "../../game/ui/controls/notices.tsx";
import { useAsync } from "../../game/ui/page/use_async.ts";
import type { LevelDocument } from "../document/document.ts";
import { openSource } from "../document/open_document.ts";
import { closeOverlays } from "../overlays.ts";
import { Pending } from "../pending.tsx";
import { services } from "../services.ts";
import { Card } from "./card.tsx";
import { refreshLists, useListing } from "./listing.ts";
import { PagedCards } from "./pager.tsx";

interface Version {
  key: string;
  title: string;
  when: string;
  load(): Promise<Level>;
}

export function VersionsDialog({ doc, id }: { doc: LevelDocument; id: string }): VNode {
  const { value: versions, failure } = useListing(() => versionsOf(id), [id]);
  return (
    <Dialog wide class="browser" title={t("library.versions")} onClose={closeOverlays}>
      <p class="muted">{t("library.versionsAdvice")}</p>
      {versions
        ? (
          <PagedCards
            items={versions}
            card={(version) => <VersionCard key={version.key} doc={doc} version={version} />}
          />
        )
        : <Pending failure={failure} onRetry={refreshLists} />}
    </Dialog>
  );
}

async function versionsOf(id: string): Promise<Version[]> {
  const { library } = services();
  const [{ level }, revisions] = await Promise.all([library.load(id), library.revisions(id)]);
  return [
    {
      key: "",
      title: level.title,
      when: t("library.lastSaved"),
      load: () => Promise.resolve(level),
    },
    ...revisions.map(({ revision, title, modified }) => ({
      key: revision,
      title,
      when: formatDate(modified),
      load: () => library.loadRevision(id, revision),
    })),
  ];
}

function VersionCard({ doc, version }: { doc: LevelDocument; version: Version }): VNode {
  const { value: level, failure } = useAsync(version.load, [version]);

  function restore(level: Level): void {
    // A file that was replaced by hand may have held a level of another game.
    if (level.game !== doc.level.peek().game) return void openSource({ level });
    const setAside = doc.replace(level);
    closeOverlays();
    toast(message(setAside ? "library.versionRestoredAside" : "library.versionRestored"));
  }

  return (
    <Card
      title={version.title}
      picture={level && <LevelPicture level={level} />}
      details={[version.when, failure ? say(failure) : ""]}
    >
      {level && (
        <Button
          icon={History}
          label={t("library.restore")}
          onClick={() => restore(level)}
        />
      )}
    </Card>
  );
}
