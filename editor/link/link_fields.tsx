import type { VNode } from "preact";
import { MAX_TIME_LIMIT } from "../../game/core/limits.ts";
import { GRAVITIES } from "../../game/link/board/gravity.ts";
import { FACES } from "../../game/link/board/marks.ts";
import { gravityName } from "../../game/link/names.ts";
import type { LinkLevel } from "../../game/link/types.ts";
import { DurationField, NumberField, SelectField } from "../../game/ui/controls/fields.tsx";
import { say, t } from "../../game/ui/words/language.ts";
import type { EditorHost } from "../game_editor.ts";

export function LinkFields({ host }: { host: EditorHost<LinkLevel> }): VNode {
  const level = host.level.value;
  return (
    <section class="panel-section">
      <h2 class="caption">{t("grid.rules")}</h2>
      <NumberField
        label={t("grid.kinds")}
        value={level.kinds}
        min={1}
        max={FACES.length}
        onChange={(kinds, gesture) => host.edit({ kinds }, gesture)}
      />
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
    </section>
  );
}
