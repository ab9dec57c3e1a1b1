import type { VNode } from "preact";
import { drawnRows } from "../../game/blocks/field/field.ts";
import { type BlocksLevel, COUNTS, GOALS, optionsOf, RANGES } from "../../game/blocks/types.ts";
import { NumberField, SelectField, SwitchField } from "../../game/ui/controls/fields.tsx";
import { t } from "../../game/ui/words/language.ts";
import type { EditorHost } from "../game_editor.ts";
import { SupplyField } from "./supply_field.tsx";

export function BlocksFields({ host }: { host: EditorHost<BlocksLevel> }): VNode {
  const level = host.level.value;
  const { hold, flip, counts } = optionsOf(level);
  return (
    <>
      <section class="panel-section">
        <h2 class="caption">{t("grid.rules")}</h2>
        <SelectField
          label={t("blocks.goal")}
          value={level.goal}
          options={GOALS.map((value) => ({ value, label: t(`blocks.${value}Choice`) }))}
          onChange={(goal) => host.edit({ goal })}
        />
        {level.goal === "lines" && (
          <NumberField
            label={t("blocks.lines")}
            value={level.lines}
            min={RANGES.lines[0]}
            max={RANGES.lines[1]}
            onChange={(lines, gesture) => host.edit({ lines }, gesture)}
          />
        )}
        {level.goal === "lines" && (
          <SelectField
            label={t("blocks.counts")}
            value={counts}
            options={COUNTS.map((value) => ({ value, label: t(`blocks.${value}Choice`) }))}
            onChange={(counts) => host.edit({ counts: counts === "any" ? undefined : counts })}
          />
        )}
        <NumberField
          label={t("blocks.startSpeed")}
          value={level.startLevel}
          min={RANGES.startLevel[0]}
          max={RANGES.startLevel[1]}
          onChange={(startLevel, gesture) => host.edit({ startLevel }, gesture)}
        />
        <NumberField
          label={t("blocks.garbageRows")}
          value={level.garbageRows}
          min={0}
          max={level.size[1] - drawnRows(level).length}
          onChange={(garbageRows, gesture) => host.edit({ garbageRows }, gesture)}
        />
        <SwitchField
          label={t("blocks.allowHold")}
          value={hold}
          onChange={(on) => host.edit({ hold: on ? undefined : false })}
        />
        <SwitchField
          label={t("blocks.allowFlip")}
          value={flip}
          onChange={(on) => host.edit({ flip: on || undefined })}
        />
      </section>
      <SupplyField
        pieces={level.pieces ?? ""}
        onChange={(pieces, gesture) => host.edit({ pieces: pieces || undefined }, gesture)}
      />
    </>
  );
}
