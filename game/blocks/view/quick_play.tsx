import type { VNode } from "preact";
import { clamp } from "../../core/clamp.ts";
import type { Level } from "../../core/level.ts";
import { NumberField, SelectField } from "../../ui/controls/fields.tsx";
import { t } from "../../ui/words/language.ts";
import { QuickPlayForm } from "../../ui/controls/quick_play_form.tsx";
import { storedSignal } from "../../ui/page/stored.ts";
import { BLANK_LEVEL } from "../blank.ts";
import { type BlocksLevel, GOALS, RANGES } from "../types.ts";

const FIELDS = ["10×20", "20×20", "6×16", "14×24", "30×40"];
/** Garbage leaves so many rows free, to turn the first piece in. */
const HEADROOM = 4;

interface Choices extends Pick<BlocksLevel, "goal" | "startLevel" | "garbageRows"> {
  field: string;
}

const choices = storedSignal<Choices>("blocks.quickPlay", {
  field: FIELDS[0],
  goal: "endless",
  startLevel: 1,
  garbageRows: 0,
});

function choose(changes: Partial<Choices>): void {
  choices.value = { ...choices.value, ...changes };
}

export function QuickPlay({ onPlay }: { onPlay(level: Level): void }): VNode {
  const { field, goal, startLevel } = choices.value;
  const [width, height] = field.split("×").map(Number);
  const fewest = goal === "clear" ? 1 : 0;
  const most = height - HEADROOM;
  const garbageRows = clamp(choices.value.garbageRows, fewest, most);
  const level: BlocksLevel = {
    ...BLANK_LEVEL,
    title: t("app.quickPlay"),
    lives: goal === "endless" ? 1 : BLANK_LEVEL.lives,
    size: [width, height],
    goal,
    startLevel,
    garbageRows,
  };
  return (
    <QuickPlayForm onPlay={() => onPlay(level)}>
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
        value={garbageRows}
        onChange={(garbageRows) => choose({ garbageRows })}
      />
    </QuickPlayForm>
  );
}
