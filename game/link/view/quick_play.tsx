import type { VNode } from "preact";
import { SelectField } from "../../ui/controls/fields.tsx";
import { say, t } from "../../ui/words/language.ts";
import { QuickPlayForm } from "../../ui/controls/quick_play_form.tsx";
import { storedSignal } from "../../ui/page/stored.ts";
import { GRAVITIES } from "../board/gravity.ts";
import { gravityName } from "../names.ts";
import { type QuickChoices, quickLevel } from "../quick_levels.ts";
import type { LinkLevel } from "../types.ts";
import { kindsThatFit, offeredChoices, PACE_NAMES, shapedFor, SIZES } from "./quick_choices.ts";

const stored = storedSignal<Partial<QuickChoices>>("link-order", {});

export function QuickPlay({ onPlay }: { onPlay(level: LinkLevel): void }): VNode {
  const choices = offeredChoices(stored.value);
  const change = (changes: Partial<QuickChoices>): void => {
    stored.value = { ...stored.peek(), ...changes };
  };
  function play(): void {
    const screen = { width: innerWidth, height: innerHeight };
    onPlay(quickLevel(shapedFor(screen, offeredChoices(stored.peek()))));
  }
  return (
    <QuickPlayForm onPlay={play}>
      <SelectField
        label={t("link.size")}
        value={SIZES.findIndex(({ width }) => width === choices.width)}
        options={SIZES.map(({ width, height }, value) => ({
          value,
          label: `${width} × ${height}`,
        }))}
        onChange={(index) => change(SIZES[index])}
      />
      <SelectField
        label={t("link.kinds")}
        value={choices.kinds}
        options={kindsThatFit(choices).map((value) => ({ value, label: String(value) }))}
        onChange={(kinds) => change({ kinds })}
      />
      <SelectField
        label={t("link.gravity")}
        value={choices.gravity}
        options={GRAVITIES.map((value) => ({ value, label: say(gravityName(value)) }))}
        onChange={(gravity) => change({ gravity })}
      />
      <SelectField
        label={t("link.pace")}
        value={choices.pace}
        options={PACE_NAMES.map((value) => ({ value, label: t(`link.pace-${value}`) }))}
        onChange={(pace) => change({ pace })}
      />
    </QuickPlayForm>
  );
}
