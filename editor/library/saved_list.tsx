import { CopyPlus, Download, PackagePlus, Pencil, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { SavedPicture } from "../../game/app/picture.tsx";
import type { Level } from "../../game/core/level.ts";
import { message } from "../../game/core/message.ts";
import { TEXT_LIMITS } from "../../game/level/schema/schema.ts";
import { library } from "../../game/library/current.ts";
import type { LevelEntry, LevelPage } from "../../game/library/library.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import { Dialog } from "../../game/ui/controls/dialog.tsx";
import { TextField } from "../../game/ui/controls/fields.tsx";
import { formatDate } from "../../game/ui/words/format.ts";
import { gameName, t } from "../../game/ui/words/language.ts";
import { commitFields } from "../../game/ui/controls/typing.ts";
import { toast, toastError } from "../../game/ui/controls/notices.tsx";
import { useAsync } from "../../game/ui/page/use_async.ts";
import { openDocument, openRoute } from "../document/open_document.ts";
import { downloadLevel } from "../downloads.ts";
import { Pending } from "../pending.tsx";
import { services } from "../services.ts";
import { Card } from "./card.tsx";
import { type Filter, isNarrowed } from "./filter.ts";
import { addToPack } from "./gathered_pack.ts";
import { changeStored, refreshLists, useListing } from "./listing.ts";
import { PAGE_SIZE, Pager } from "./pager.tsx";
import { deleteSaved, duplicateSaved, renameSaved, restoreSaved } from "./saved_actions.ts";

export function SavedList({ filter }: { filter: Filter }): VNode {
  // Where each page seen so far starts. A new filter starts over.
  const starts = useMemo((): (string | undefined)[] => [undefined], [filter]);
  const [turned, setTurned] = useState({ starts, page: 0 });
  const page = turned.starts === starts ? turned.page : 0;
  const { value: listed, failure } = useListing(async () => {
    const query = { game: filter.game || undefined, q: filter.text.trim() || undefined };
    const found = await library().list({
      ...query,
      after: starts[page],
      limit: PAGE_SIZE,
      unfinished: true,
    });
    starts[page + 1] = found.next ?? undefined;
    return found;
  }, [filter, page]);
  if (!listed) return <Pending failure={failure} onRetry={refreshLists} />;
  return (
    <>
      {listed.broken.length > 0 && <BrokenFiles files={listed.broken} />}
      {listed.levels.length === 0
        ? <p class="empty-list">{t(isNarrowed(filter) ? "editor.noMatches" : "editor.noSaved")}</p>
        : (
          <ul key={page} class="level-grid">
            {listed.levels.map((entry) => <SavedCard key={entry.id} entry={entry} />)}
          </ul>
        )}
      <Pager
        page={page}
        hasNext={listed.next !== null}
        onTurn={(page) => {
          if (page === 0 || starts[page]) setTurned({ starts, page });
        }}
      />
    </>
  );
}

function BrokenFiles({ files }: { files: LevelPage["broken"] }): VNode {
  return (
    <details class="note">
      <summary>{t("editor.brokenFiles", { count: files.length })}</summary>
      <ul>
        {files.map(({ file, reason }) => (
          <li key={file}>{t("editor.aboutFile", { name: file, remark: reason })}</li>
        ))}
      </ul>
    </details>
  );
}

function SavedCard({ entry }: { entry: LevelEntry }): VNode {
  const { id, title } = entry;
  const { value: isOurs } = useAsync(() => library().canEdit(id), [id]);
  const [renaming, setRenaming] = useState(false);
  const withLevel = (use: (level: Level) => unknown) => (): unknown =>
    library().load(id).then(({ level }) => use(level)).catch(toastError);
  return (
    <Card
      title={title}
      picture={<SavedPicture id={id} version={entry.modified} />}
      details={[gameName(entry.game), entry.author, formatDate(entry.modified)]}
      marks={[
        !entry.playable && t("editor.unfinished"),
        isOurs === false && t("editor.opensAsRemix"),
      ]}
      onOpen={() => openRoute("level", id)}
    >
      <Button
        compact="icon"
        icon={PackagePlus}
        label={t("editor.addToPack")}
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
        label={t("editor.duplicate")}
        onClick={() => changeStored(() => duplicateSaved(id, services()))}
      />
      {isOurs && (
        <>
          <Button
            compact="icon"
            icon={Pencil}
            label={t("editor.rename")}
            onClick={() => setRenaming(true)}
          />
          <Button
            compact="icon"
            kind="danger"
            icon={Trash2}
            label={t("editor.delete")}
            onClick={() => changeStored(() => moveToTrash(entry))}
          />
        </>
      )}
      {renaming && <RenameDialog entry={entry} onClose={() => setRenaming(false)} />}
    </Card>
  );
}

async function moveToTrash({ id, title }: LevelEntry): Promise<void> {
  await deleteSaved(id, services(), openDocument.peek());
  const run = (): void =>
    void changeStored(() => restoreSaved(id, services(), openDocument.peek()));
  toast(message("editor.trashed", { title }), {
    action: { label: message("editor.restore"), run },
  });
}

function RenameDialog({ entry, onClose }: { entry: LevelEntry; onClose(): void }): VNode {
  const [title, setTitle] = useState(entry.title);
  return (
    <Dialog title={t("editor.rename")} onClose={onClose}>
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
          <Button submit kind="primary" label={t("editor.rename")} />
        </div>
      </form>
    </Dialog>
  );
}
