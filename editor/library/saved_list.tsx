import { CopyPlus, Download, PackagePlus, Pencil, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { EntryStats } from "../../game/app/community/stats.tsx";
import { SavedPicture } from "../../game/app/picture.tsx";
import type { Level } from "../../game/core/level.ts";
import { message } from "../../game/core/message.ts";
import { TEXT_LIMITS } from "../../game/level/schema/schema.ts";
import type { LevelEntry, ListedEntry } from "../../game/library/library.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import { Dialog } from "../../game/ui/controls/dialog.tsx";
import { TextField } from "../../game/ui/controls/fields.tsx";
import { formatDate } from "../../game/ui/words/format.ts";
import { gameName, t } from "../../game/ui/words/language.ts";
import { commitFields } from "../../game/ui/controls/typing.ts";
import { toastError } from "../../game/ui/controls/notices.tsx";
import { useAsync } from "../../game/ui/page/use_async.ts";
import { openDocument, openRoute } from "../document/open_document.ts";
import { downloadLevel } from "../downloads.ts";
import { services } from "../services.ts";
import { Card } from "./card.tsx";
import { PlaysButton } from "./community/plays_dialog.tsx";
import type { Filter } from "./filter.ts";
import { addToPack } from "./gathered_pack.ts";
import { changeStored, offerRestore } from "./listing.ts";
import { deleteSaved, duplicateSaved, renameSaved, restoreSaved } from "./saved_actions.ts";
import { StoredList } from "./stored_list.tsx";

export function SavedList({ filter }: { filter: Filter }): VNode {
  return (
    <StoredList
      filter={filter}
      list={services().library.list}
      empty={t("library.noSaved")}
      card={(entry) => <SavedCard key={entry.id} entry={entry} />}
    />
  );
}

function SavedCard({ entry }: { entry: ListedEntry }): VNode {
  const { id, title } = entry;
  const { value: isOurs } = useAsync(() => services().library.canEdit(id), [id]);
  const [renaming, setRenaming] = useState(false);
  const withLevel = (use: (level: Level) => unknown) => (): unknown =>
    services().library.load(id).then(({ level }) => use(level)).catch(toastError);
  return (
    <Card
      title={title}
      picture={<SavedPicture id={id} version={entry.modified} />}
      details={[gameName(entry.game), entry.author, formatDate(entry.modified)]}
      marks={[
        !entry.playable && t("library.unfinished"),
        isOurs === false && t("library.opensAsRemix"),
      ]}
      stats={<EntryStats shelf="levels" entry={entry} />}
      onOpen={() => openRoute("level", id)}
    >
      <Button
        compact="icon"
        icon={PackagePlus}
        label={t("library.addToPack")}
        onClick={withLevel((level) => addToPack([level]))}
      />
      <Button
        compact="icon"
        icon={Download}
        label={t("editor.download")}
        onClick={withLevel(downloadLevel)}
      />
      <Button
        compact="icon"
        icon={CopyPlus}
        label={t("library.duplicate")}
        onClick={() => changeStored(() => duplicateSaved(id, services()))}
      />
      {isOurs && (
        <>
          <PlaysButton compact="icon" item={{ shelf: "levels", id }} />
          <Button
            compact="icon"
            icon={Pencil}
            label={t("library.rename")}
            onClick={() => setRenaming(true)}
          />
          <Button
            compact="icon"
            kind="danger"
            icon={Trash2}
            label={t("library.delete")}
            onClick={() => changeStored(() => trashLevel(id, title))}
          />
        </>
      )}
      {renaming && <RenameDialog entry={entry} onClose={() => setRenaming(false)} />}
    </Card>
  );
}

export async function trashLevel(id: string, title: string): Promise<void> {
  await deleteSaved(id, services(), openDocument.peek());
  offerRestore(
    message("library.trashed", { title }),
    () => restoreSaved(id, services(), openDocument.peek()),
  );
}

function RenameDialog({ entry, onClose }: { entry: LevelEntry; onClose(): void }): VNode {
  const [title, setTitle] = useState(entry.title);
  return (
    <Dialog title={t("library.rename")} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (!commitFields()) return;
          onClose();
          void changeStored(() =>
            renameSaved(entry.id, title.trim(), services(), openDocument.peek())
          );
        }}
      >
        <TextField
          required
          label={t("editor.title")}
          value={title}
          maxLength={TEXT_LIMITS.title}
          onChange={setTitle}
        />
        <div class="actions">
          <Button submit kind="primary" label={t("library.rename")} />
        </div>
      </form>
    </Dialog>
  );
}
