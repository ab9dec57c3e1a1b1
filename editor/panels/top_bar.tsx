import { FolderOpen, Menu, Play, Plus, Redo2, Save, Share2, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { TEXT_LIMITS } from "../../game/level/schema/schema.ts";
import type { Label } from "../../game/messages/catalogue.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import { t } from "../../game/ui/words/language.ts";
import { MenuDialog } from "../dialogs/menu_dialog.tsx";
import { ShareDialog } from "../dialogs/share_dialog.tsx";
import type { LevelDocument } from "../document/document.ts";
import { draftState } from "../document/drafts.ts";
import { save, savesUnderWay } from "../document/saving.ts";
import { LibraryDialog } from "../library/library_dialog.tsx";
import { showDialog } from "../overlays.ts";
import { playtest, playUrl } from "../playing.tsx";
import { NewDialog } from "../start/new_dialog.tsx";

export function TopBar({ doc }: { doc?: LevelDocument }): VNode {
  return (
    <header class="editor-bar">
      <Button
        icon={FolderOpen}
        compact="narrow"
        label={t("editor.levels")}
        onClick={() => showDialog(<LibraryDialog />)}
      />
      {doc && (
        <Button
          icon={Plus}
          compact="narrow"
          label={t("editor.new")}
          onClick={() => showDialog(<NewDialog game={doc.level.peek().game} />)}
        />
      )}
      <div class="heading">
        <h1 class={doc ? "unseen" : "clipped"}>{t("editor.name")}</h1>
        {doc && <TitleField doc={doc} />}
        {doc && <Status doc={doc} />}
      </div>
      {doc && <Actions doc={doc} />}
      <Button
        icon={Menu}
        compact="icon"
        label={t("editor.menu")}
        onClick={() => showDialog(<MenuDialog doc={doc} />)}
      />
    </header>
  );
}

function TitleField({ doc }: { doc: LevelDocument }): VNode {
  const gesture = useRef({});
  const { title } = doc.level.value;
  return (
    <input
      type="text"
      aria-label={t("editor.title")}
      placeholder={t("editor.title")}
      autocomplete="off"
      maxLength={TEXT_LIMITS.title}
      value={title}
      onFocus={({ currentTarget }) => {
        gesture.current = {};
        if (title === t("editor.untitled")) currentTarget.select();
      }}
      onInput={({ currentTarget }) => doc.edit({ title: currentTarget.value }, gesture.current)}
      onBlur={({ currentTarget }) => {
        if (!currentTarget.value.trim()) doc.edit({ title: t("editor.untitled") }, gesture.current);
      }}
      onKeyDown={({ key, isComposing, currentTarget }) => {
        if ((key === "Enter" || key === "Escape") && !isComposing) currentTarget.blur();
      }}
    />
  );
}

function Status({ doc }: { doc: LevelDocument }): VNode {
  const saved = doc.changed.value ? undefined : doc.saved.value;
  const isPlayable = doc.judge.judgement.value.phase !== "errors";
  return (
    <p class="status" aria-busy={draftState.value === "writing"}>
      <span>{t(statusOf(doc))}</span>
      {saved && isPlayable && <a href={playUrl(saved.id)}>{t("editor.playInGame")}</a>}
    </p>
  );
}

function statusOf({ saved, changed, base, assessment, judge }: LevelDocument): Label {
  if (savesUnderWay.value > 0) return "editor.saving";
  if (changed.value) {
    if (draftState.value === "failed") return "editor.notKept";
    return saved.value ? "editor.keptChanges" : "editor.keptUnsaved";
  }
  if (!saved.value) return "editor.notSaved";
  if (judge.judgement.value.phase === "errors") return "editor.savedUnfinished";
  return assessment.value?.proof && !base.value?.proof ? "editor.savedNoProof" : "editor.saved";
}

function Actions({ doc }: { doc: LevelDocument }): VNode {
  const { history } = doc;
  return (
    <div class="commands">
      <Button
        icon={Undo2}
        compact="icon"
        label={t("editor.undo")}
        disabled={!history.canUndo.value}
        onClick={history.undo}
      />
      <Button
        icon={Redo2}
        compact="icon"
        label={t("editor.redo")}
        disabled={!history.canRedo.value}
        onClick={history.redo}
      />
      <Button
        icon={Share2}
        compact="narrow"
        label={t("editor.share")}
        onClick={() => showDialog(<ShareDialog doc={doc} />)}
      />
      <Button icon={Save} label={t("editor.save")} onClick={() => save(doc)} />
      <Button
        icon={Play}
        kind="primary"
        label={t("editor.playtest")}
        onClick={() => playtest(doc)}
      />
    </div>
  );
}
