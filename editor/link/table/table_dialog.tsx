/** The dialog in which a level gets its own faces or pairs. */
import { ArrowLeftRight, Images, Wrench, X } from "lucide-preact";
import type { VNode } from "preact";
import { message } from "../../../game/core/message.ts";
import type { LinkLevel } from "../../../game/link/types.ts";
import { isTouchScreen } from "../../../game/ui/canvas/stage.ts";
import { ActionButton } from "../../../game/ui/controls/action_button.tsx";
import { Button } from "../../../game/ui/controls/button.tsx";
import { Dialog } from "../../../game/ui/controls/dialog.tsx";
import { toast } from "../../../game/ui/controls/notices.tsx";
import { commitFields } from "../../../game/ui/controls/typing.ts";
import { type UiAction, useActions } from "../../../game/ui/input/actions.ts";
import { pickPictures } from "../../../game/ui/page/user_files.ts";
import { say, t } from "../../../game/ui/words/language.ts";
import { Alert } from "../../alert.tsx";
import { Choices } from "../../choices.tsx";
import type { EditorHost } from "../../game_editor.ts";
import { historyActions } from "../../history_actions.ts";
import { closeOverlays, showDialog } from "../../overlays.ts";
import { FitNote } from "../list/fit_note.tsx";
import { withSidesSwapped } from "../list/rows.ts";
import type { FaceSource } from "../list/switching.ts";
import { LookChoices } from "../../looks/look_picker.tsx";
import { tileSetPicker } from "../looks/pickers.tsx";
import { useTableIncoming } from "./incoming.ts";
import { PictureDialog } from "./picture_dialog.tsx";
import { addPictures } from "./pictures.ts";
import { RowsList } from "./rows_list.tsx";
import { type Table, tableOf } from "./table.ts";

const SOURCES: FaceSource[] = ["tiles", "faces", "pairs"];

/** Opens it at a row, or ready for a new one. */
export function showTable(host: EditorHost<LinkLevel>, row?: number): void {
  const table = tableOf(host);
  const rows = table.rows.peek();
  // A phone's keyboard would hide the table before it was seen.
  const at = row ?? (isTouchScreen() ? undefined : rows.length);
  table.focus.value = at === undefined ? undefined : { row: at, side: 0 };
  table.picturing.value = undefined;
  if (table.source.peek() === "tiles") table.chosen.value = "faces";
  showDialog(<TableDialog table={table} />);
}

function TableDialog({ table }: { table: Table }): VNode {
  useTableIncoming(table);
  const [source, picturing, progress] = [
    table.source.value,
    table.picturing.value,
    table.progress.value,
  ];
  const { undo, redo } = historyActions(table.host);

  function close(): void {
    commitFields();
    table.remarks.value = [];
    closeOverlays();
  }

  return (
    <>
      <Dialog class="faces-dialog" title={t("faces.title")} onClose={close}>
        <fieldset disabled={progress !== undefined}>
          <div class="table-bar">
            <Choices
              label={t("faces.title")}
              options={SOURCES.map((value) => ({ value, label: t(`faces.${value}`) }))}
              value={source}
              onChange={(next) => choose(table, next)}
            />
            <p class="muted">{t(`faces.${source}Advice`)}</p>
          </div>
          <TableAlerts table={table} />
          {source === "tiles"
            ? <LookChoices picker={tileSetPicker(table.host)} />
            : <RowsList key={source} table={table} />}
          {progress !== undefined && <progress value={progress} aria-label={t("faces.reading")} />}
          <FitNote host={table.host} />
          <div class="table-foot">
            <ActionButton compact="icon" action={undo} />
            <ActionButton compact="icon" action={redo} />
            {source !== "tiles" && (
              <Button
                icon={Images}
                class="add-pictures"
                label={t("faces.addPictures")}
                onClick={async () => addPictures(table, await pickPictures())}
              />
            )}
            {source === "pairs" && (
              <Button
                icon={ArrowLeftRight}
                compact="narrow"
                label={t("faces.swapAll")}
                disabled={table.rows.value.length === 0}
                onClick={() => table.edit(withSidesSwapped(table.host.level.peek()))}
              />
            )}
            <Button kind="primary" autofocus label={t("faces.done")} onClick={close} />
          </div>
        </fieldset>
      </Dialog>
      {picturing
        ? <PictureDialog table={table} {...picturing} />
        : <HistoryKeys actions={[undo, redo]} />}
    </>
  );
}

function choose(table: Table, source: FaceSource): void {
  const count = (): number => table.rows.peek().flat().length;
  const [before, rowsBefore] = [count(), table.rows.peek().length];
  table.choose(source);
  table.remarks.value = [];
  if (count() < before || table.rows.peek().length < rowsBefore) toast(message("faces.setAside"));
  if (!isTouchScreen() && table.rows.peek().length === 0) table.focus.value = { row: 0, side: 0 };
}

/** A word that is being typed is committed first, so it is what Ctrl+Z takes back. */
function HistoryKeys({ actions }: { actions: UiAction[] }): null {
  useActions(actions.map((action): UiAction => ({
    ...action,
    anywhere: true,
    help: false,
    enabled: undefined,
    run: (press) => commitFields() && action.run!(press),
  })));
  return null;
}

/** What a paste or a drop left out, and the problems of the list that are at no row. */
function TableAlerts({ table }: { table: Table }): VNode | null {
  const remarks = table.remarks.value;
  const problems = table.host.problems.value
    .filter(({ path, items }) => (path === "faces" || path === "pairs") && !items?.length);
  if (remarks.length + problems.length === 0) return null;
  return (
    <div class="table-remarks" tabIndex={0}>
      {remarks.length > 0 && (
        <Alert text={remarks.map(say).join("\n")}>
          <Button
            kind="quiet"
            compact="icon"
            icon={X}
            label={t("app.dismiss")}
            onClick={() => table.remarks.value = []}
          />
        </Alert>
      )}
      {problems.map(({ message, fix }, index) => (
        <Alert key={index} text={say(message)}>
          {fix && (
            <Button
              icon={Wrench}
              label={say(fix.label)}
              onClick={() => table.host.edit(fix.changes)}
            />
          )}
        </Alert>
      ))}
    </div>
  );
}
