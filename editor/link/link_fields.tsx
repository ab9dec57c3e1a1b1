import { Images } from "lucide-preact";
import type { VNode } from "preact";
import { MAX_TIME_LIMIT } from "../../game/core/limits.ts";
import { GRAVITIES } from "../../game/link/board/gravity.ts";
import { FACES, MAX_FREE_HELP } from "../../game/link/board/marks.ts";
import { dealtKinds, newerFields } from "../../game/link/faces.ts";
import { gravityName } from "../../game/link/names.ts";
import type { LinkLevel } from "../../game/link/types.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import { DurationField, NumberField, SelectField } from "../../game/ui/controls/fields.tsx";
import { say, t } from "../../game/ui/words/language.ts";
import type { EditorHost } from "../game_editor.ts";
import { FitNote } from "./list/fit_note.tsx";
import { listFieldOf, rowsOf } from "./list/rows.ts";
import { LookButton } from "../looks/look_picker.tsx";
import { placePicker, tileSetPicker } from "./looks/pickers.tsx";
import { openTable } from "./open_table.ts";

interface FieldsProps {
  host: EditorHost<LinkLevel>;
}

export function LinkFields({ host }: FieldsProps): VNode {
  return (
    <>
      <LookFields host={host} />
      <RuleFields host={host} />
    </>
  );
}

function LookFields({ host }: FieldsProps): VNode {
  const level = host.level.value;
  const field = listFieldOf(level);
  return (
    <section class="panel-section">
      <h2 class="caption">{t("faces.section")}</h2>
      <Button
        icon={Images}
        label={field ? t(`faces.${field}Edit`, { count: rowsOf(level).length }) : t("faces.useOwn")}
        onClick={() => openTable(host)}
      />
      <FitNote host={host} onlyIfShort />
      <div class="look-buttons">
        <LookButton picker={placePicker(host)} />
        {!field && <LookButton picker={tileSetPicker(host)} />}
      </div>
    </section>
  );
}

function RuleFields({ host }: FieldsProps): VNode {
  const level = host.level.value;
  const newer = newerFields(level);
  return (
    <section class="panel-section">
      <h2 class="caption">{t("grid.rules")}</h2>
      {newer.pairs.length === 0 && (
        <NumberField
          label={t("grid.kinds")}
          value={dealtKinds(level)}
          min={1}
          max={newer.faces.length || FACES.length}
          onChange={(kinds, gesture) => host.edit({ kinds }, gesture)}
        />
      )}
      <SelectField
        label={t("grid.gravity")}
        value={level.gravity}
        options={GRAVITIES.map((value) => ({ value, label: say(gravityName(value)) }))}
        onChange={(gravity) => host.edit({ gravity })}
      />
      <DurationField
        label={t("grid.moveLimit")}
        value={level.moveLimit}
        max={MAX_TIME_LIMIT}
        onChange={(moveLimit, gesture) => host.edit({ moveLimit }, gesture)}
      />
      <DurationField
        label={t("grid.timeBonus")}
        value={level.timeBonus}
        max={MAX_TIME_LIMIT}
        onChange={(timeBonus, gesture) => host.edit({ timeBonus }, gesture)}
      />
      {(["hints", "shuffles"] as const).map((help) => (
        <NumberField
          key={help}
          label={t(`grid.${help}`)}
          value={newer[help]}
          min={0}
          max={MAX_FREE_HELP}
          onChange={(count, gesture) => host.edit({ [help]: count || undefined }, gesture)}
        />
      ))}
    </section>
  );
}
