import { FolderOpen, Menu, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { TEXT_LIMITS } from "../../game/level/schema/schema.ts";
import type { Label } from "../../game/messages/catalogue.ts";
import { ActionButton } from "../../game/ui/controls/action_button.tsx";
import { Button } from "../../game/ui/controls/button.tsx";
import { isBlank, useTyping } from "../../game/ui/controls/typing.ts";
import { t } from "../../game/ui/words/language.ts";
import { MenuDialog } from "../dialogs/menu_dialog.tsx";
import type { LevelDocument } from "../document/document.ts";
import { frameActions } from "../frame_actions.tsx";
import { LibraryDialog } from "../library/library_dialog.tsx";
import { showDialog } from "../overlays.ts";
import { playUrl } from "../playing.tsx";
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
        {doc && <TitleField key={doc} doc={doc} />}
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
  const { title } = doc.level.value;
  const { input } = useTyping({
    label: t("editor.title"),
    value: title,
    text: title,
    live: true,
    parse: (text) => isBlank(text) ? undefined : text,
    expected: t("controls.expectText"),
    onChange: (title, gesture) => doc.edit({ title }, gesture),
  });
  return (
    <input
      {...input}
      type="text"
      aria-label={t("editor.title")}
      placeholder={t("editor.title")}
      autocomplete="off"
      maxLength={TEXT_LIMITS.title}
      onFocus={({ currentTarget }) => {
        input.onFocus();
        if (title === t("editor.untitled")) currentTarget.select();
      }}
      onKeyDown={(event) => {
        input.onKeyDown(event);
        if (event.key === "Escape" && !event.isComposing) event.currentTarget.blur();
      }}
    />
  );
}

function Status({ doc }: { doc: LevelDocument }): VNode {
  const saved = doc.changed.value ? undefined : doc.saved.value;
  const isPlayable = doc.assessor.report.value.phase !== "errors";
  return (
    <p class="status" aria-busy={doc.services.drafts.state.value === "writing"}>
      <span>{t(statusOf(doc))}</span>
      {saved && isPlayable && <a href={playUrl(saved.id)}>{t("editor.playInGame")}</a>}
    </p>
  );
}

function statusOf(doc: LevelDocument): Label {
  const { saved, changed, base, assessment, assessor } = doc;
  if (doc.saving.value) return "editor.saving";
  if (changed.value || doc.unanswered.value) {
    if (doc.services.drafts.state.value === "failed") return "editor.notKept";
    return saved.value ? "editor.keptChanges" : "editor.keptUnsaved";
  }
  if (!saved.value) return "editor.notSaved";
  if (assessor.report.value.phase === "errors") return "editor.savedUnfinished";
  return assessment.value?.proof && !base.value?.proof ? "editor.savedNoProof" : "editor.saved";
}

function Actions({ doc }: { doc: LevelDocument }): VNode {
  const { undo, redo, share, save, playtest } = frameActions(doc);
  return (
    <div class="commands">
      <ActionButton action={undo} compact="icon" />
      <ActionButton action={redo} compact="icon" />
      <ActionButton action={share} compact="narrow" />
      <ActionButton action={save} />
      <ActionButton action={playtest} kind="primary" />
    </div>
  );
}
