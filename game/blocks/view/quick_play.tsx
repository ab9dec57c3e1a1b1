import type { VNode } from "preact";
import type { Level } from "../../core/level.ts";
import { NumberField, SelectField } from "../../ui/controls/fields.tsx";
import { t } from "../../ui/words/language.ts";
import { QuickPlayForm } from "../../ui/controls/quick_play_form.tsx";
import { storedSignal } from "../../ui/page/stored.ts";
import { BLANK_LEVEL } from "../blank.ts";
import { GOALS, RANGES } from "../types.ts";
import { type Choices, garbageRange, quickLevel } from "./quick_level.ts";

const FIELDS = ["10×20", "20×20", "6×16", "14×24", "30×40"];

const choices = storedSignal<Choices>("blocks.quickPlay", {
  field: FIELDS[0],
  goal: "endless",
  startLevel: BLANK_LEVEL.startLevel,
  garbageRows: BLANK_LEVEL.garbageRows,
});

function choose(changes: Partial<Choices>): void {
  choices.value = { ...choices.value, ...changes };
}

export function QuickPlay({ onPlay }: { onPlay(level: Level): void }): VNode {
  const { field, goal, startLevel } = choices.value;
  const level = quickLevel(choices.value);
  const [fewest, most] = garbageRange(choices.value);
  // The form commits its fields just before it calls this, so the choices are read again.
  const play = (): void => onPlay(quickLevel(choices.value));
  return (
    <QuickPlayForm onPlay={play}>
      <SelectField
        label={t("blocks.field")}
        value={field}
        options={FIELDS.map((value) => ({ value, label: value }))}
        onChange={(field) => choose({ field })}
      />
      <SelectField
        label={t("blocks.goal")}
        value={goal}
        options={GOALS.map((value) => ({
          value,
          label: t(`blocks.${value}Goal`, { count: level.lines }),
        }))}
        onChange={(goal) => choose({ goal })}
      />
      <NumberField
        label={t("blocks.startSpeed")}
        min={RANGES.startLevel[0]}
        max={RANGES.startLevel[1]}
        value={startLevel}
        onChange={(startLevel) => choose({ startLevel })}
      />
      <NumberField
        label={t("blocks.garbageRows")}
        min={fewest}
        max={most}
        value={level.garbageRows}
        onChange={(garbageRows) => choose({ garbageRows })}
      />
    </QuickPlayForm>
  );
}
