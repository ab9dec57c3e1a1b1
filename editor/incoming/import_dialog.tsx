import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LevelPicture } from "../../game/app/picture.tsx";
import type { Level, Problem } from "../../game/core/level.ts";
import type { Imported, Opened, OpenOptions } from "../../game/level/opened.ts";
import { isTouchScreen } from "../../game/ui/canvas/stage.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import { Dialog } from "../../game/ui/controls/dialog.tsx";
import { SelectField, SwitchField } from "../../game/ui/controls/fields.tsx";
import { gameName, say, t } from "../../game/ui/words/language.ts";
import { useAsync, useLatest } from "../../game/ui/page/use_async.ts";
import { openSource } from "../document/open_document.ts";
import { loadEditor } from "../editors.ts";
import { FocusStart } from "../focus_start.tsx";
import { closeOverlays } from "../overlays.ts";
import { Pending } from "../pending.tsx";
import { Remarks } from "./remarks.tsx";

const VALUES_AT_A_TIME = 60;

interface Import {
  level: Level;
  warnings: Problem[];
  imported: Imported;
}

interface ImportProps {
  first: Import;
  read(choices: OpenOptions): Promise<Opened>;
  /** Offers to put pasted cells into the open level as they are. */
  pasteInstead?(): void;
  /** Offers the way back for a word list that is being read as a grid. */
  readAsWords?(): void;
}

/** Shows what another tool's file would become, before it is opened. */
export function ImportDialog({ first, read, pasteInstead, readAsWords }: ImportProps): VNode {
  const [choices, setChoices] = useState<OpenOptions>();
  const { value: current, failure } = useAsync(async () => {
    const opened = choices && await read(choices);
    return opened?.kind === "level" ? { ...first, ...opened } : first;
  }, [choices]);
  // The last good reading stays on screen, so that a choice that is refused can be taken back.
  const { level, warnings, imported } = useLatest(current) ?? first;
  const { values = [], parts = [] } = imported;
  // Every value is pinned, or changing one would change the guesses for the others.
  const cells = choices?.assign ?? new Map(values.map(({ value, cell }) => [value, cell]));
  return (
    <Dialog wide title={t("editor.importPreview")} onClose={closeOverlays}>
      {isTouchScreen() && <FocusStart />}
      <div class="columns">
        <div class="stack">
          <div class="preview">
            {failure ? <Pending failure={failure} /> : <LevelPicture level={level} />}
          </div>
          <p>
            <strong>{level.title}</strong>
          </p>
          <p class="muted">{say(imported.source)} → {gameName(level.game)}</p>
        </div>
        <div class="stack">
          {parts.length > 0 && (
            <fieldset>
              <legend class="caption">{t("imports.partsTaken")}</legend>
              <div class="values stack">
                {parts.map(({ id, name, kept }) => (
                  <SwitchField
                    key={id}
                    label={say(name)}
                    value={choices?.keep?.get(id) ?? kept}
                    onChange={(kept) => setChoices({ keep: new Map(choices?.keep).set(id, kept) })}
                  />
                ))}
              </div>
            </fieldset>
          )}
          {values.length > 0 && (
            <Values
              game={level.game}
              values={values}
              shown={imported.shown}
              cells={cells}
              onAssign={(value, cell) =>
                setChoices({ ...choices, assign: new Map(cells).set(value, cell) })}
            />
          )}
          <Remarks title={t("editor.leftOut")} remarks={imported.leftOut} />
          {imported.leftOut.length === 0 && !failure && (
            <p class="muted">{t("editor.nothingLeftOut")}</p>
          )}
          <Remarks title={t("editor.warnings")} remarks={warnings.map(({ message }) => message)} />
        </div>
      </div>
      <div class="actions">
        <Button label={t("editor.cancel")} onClick={closeOverlays} />
        {readAsWords && <Button label={t("imports.readAsWords")} onClick={readAsWords} />}
        {pasteInstead && (
          <Button
            label={t("imports.pasteInstead")}
            onClick={() => {
              closeOverlays();
              pasteInstead();
            }}
          />
        )}
        <Button
          kind="primary"
          label={t("editor.import")}
          autofocus
          disabled={choices && !current}
          onClick={() => openSource({ level, warnings })}
        />
      </div>
    </Dialog>
  );
}

interface ValuesProps {
  game: string;
  values: NonNullable<Imported["values"]>;
  shown: Imported["shown"];
  cells: ReadonlyMap<string, string>;
  onAssign(value: string, cell: string): void;
}

function Values({ game, values, shown: faces, cells, onAssign }: ValuesProps): VNode | null {
  const [shown, setShown] = useState(VALUES_AT_A_TIME);
  const { value: editor } = useAsync(() => loadEditor(game), [game]);
  const options = editor?.marks
    ?.filter(({ mark }) => !faces || mark in faces || !/[a-z]/i.test(mark))
    .map(({ mark, name }) => ({ value: mark, label: faces?.[mark] ?? say(name) }));
  if (!options) return null;
  return (
    <fieldset>
      <legend class="caption">{t("editor.valuesBecome")}</legend>
      <div class="values stack">
        {values.slice(0, shown).map(({ value, count }) => (
          <SelectField
            key={value}
            label={value
              ? t("editor.valueCount", { value, count })
              : t("editor.blankCount", { count })}
            value={cells.get(value)!}
            options={options}
            onChange={(cell) => onAssign(value, cell)}
          />
        ))}
        {values.length > shown && (
          <Button
            label={t("editor.andMore", { count: values.length - shown })}
            onClick={() => setShown(shown + VALUES_AT_A_TIME)}
          />
        )}
      </div>
    </fieldset>
  );
}
