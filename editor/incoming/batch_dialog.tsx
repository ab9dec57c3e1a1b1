import type { VNode } from "preact";
import { LevelPicture } from "../../game/app/picture.tsx";
import type { FileToOpen } from "../../game/level/opened.ts";
import { Dialog } from "../../game/ui/controls/dialog.tsx";
import { gameName, t } from "../../game/ui/words/language.ts";
import { useAsync } from "../../game/ui/page/use_async.ts";
import { openRoute } from "../document/open_document.ts";
import { Card } from "../library/card.tsx";
import { PagedCards } from "../library/pager.tsx";
import { closeOverlays } from "../overlays.ts";
import { Pending } from "../pending.tsx";
import type { SentSave } from "../storage/draft.ts";
import { type Arrival, type Batch, importAll } from "./batch.ts";
import { Remarks } from "./remarks.tsx";
import { SaveAllButton } from "./save_all_button.tsx";

export function BatchDialog({ files }: { files: FileToOpen[] }): VNode {
  const { value: batch, failure } = useAsync(() => importAll(files), [files]);
  return (
    <Dialog
      wide
      class="browser"
      title={t("editor.importFiles", { count: files.length })}
      onClose={closeOverlays}
    >
      {batch ? <Report {...batch} /> : <Pending failure={failure} />}
    </Dialog>
  );
}

function Report({ arrivals, refusals, leftOut, warnings }: Batch): VNode {
  /** Saving the draft later then repeats this save, and cannot make a second level. */
  function onSending(index: number, unanswered: SentSave): void {
    const { level, warnings, draft } = arrivals[index];
    draft.write({ level, warnings, unanswered });
  }
  function onSaved(index: number, id: string): void {
    arrivals[index].id = id;
    arrivals[index].draft.write(undefined);
  }
  return (
    <>
      <div class="row spread">
        <p role="status">{t("editor.importedAsDrafts", { count: arrivals.length })}</p>
        {arrivals.length > 0 && (
          <SaveAllButton
            levels={arrivals.map(({ level }) => level)}
            onSending={onSending}
            onSaved={onSaved}
          />
        )}
      </div>
      <Remarks title={t("editor.notImported")} remarks={refusals} />
      <Remarks title={t("editor.leftOut")} remarks={leftOut} />
      <Remarks title={t("editor.warnings")} remarks={warnings} />
      <PagedCards
        items={arrivals}
        card={(arrival, index) => (
          <Card
            key={index}
            title={arrival.level.title}
            picture={<LevelPicture level={arrival.level} />}
            details={[gameName(arrival.level.game), arrival.file]}
            onOpen={() => open(arrival)}
          />
        )}
      />
    </>
  );
}

function open({ id, draft }: Arrival): void {
  if (id) openRoute("level", id);
  else openRoute("draft", draft.key.peek());
}
