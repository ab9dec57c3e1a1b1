import type { VNode } from "preact";
import { SelectField } from "../../ui/controls/fields.tsx";
import { say, t } from "../../ui/words/language.ts";
import { QuickPlayForm } from "../../ui/controls/quick_play_form.tsx";
import { storedSignal } from "../../ui/page/stored.ts";
import { GRAVITIES } from "../board/gravity.ts";
import { gravityName } from "../names.ts";
import { levelToOrder, type Order, PACES } from "../quick_levels.ts";
import type { LinkLevel } from "../types.ts";

const SIZES = [[6, 4], [8, 6], [10, 8], [12, 10], [14, 10], [18, 8], [20, 12], [30, 16]];
const KINDS = [4, 6, 8, 12, 16, 20, 24, 30, 36, 44, 52];

const lastOrder = storedSignal<Order>("link-order", {
  width: 10,
  height: 8,
  kinds: 16,
  gravity: "none",
  pace: "steady",
});

export function QuickPlay({ onPlay }: { onPlay(level: LinkLevel): void }): VNode {
  const order = lastOrder.value;
  const change = (changes: Partial<Order>): Order => lastOrder.value = { ...order, ...changes };
  // A board cannot show more faces than it has pairs.
  const kindsThatFit = KINDS.filter((kinds) => kinds <= order.width * order.height / 2);
  const kinds = Math.min(order.kinds, kindsThatFit.at(-1)!);
  const paces = Object.keys(PACES) as Order["pace"][];
  return (
    <QuickPlayForm onPlay={() => onPlay(levelToOrder(t("link.quickTitle"), { ...order, kinds }))}>
      <SelectField
        label={t("link.size")}
        value={SIZES.findIndex(([width]) =>
          width === order.width
        )}
        options={SIZES.map((size, value) => ({ value, label: size.join(" × ") }))}
        onChange={(index) => change({ width: SIZES[index][0], height: SIZES[index][1] })}
      />
      <SelectField
        label={t("link.kinds")}
        value={kinds}
        options={kindsThatFit.map((value) => ({ value, label: String(value) }))}
        onChange={(kinds) => change({ kinds })}
      />
      <SelectField
        label={t("link.gravity")}
        value={order.gravity}
        options={GRAVITIES.map((value) => ({ value, label: say(gravityName(value)) }))}
        onChange={(gravity) => change({ gravity })}
      />
      <SelectField
        label={t("link.pace")}
        value={order.pace}
        options={paces.map((value) => ({ value, label: t(`link.pace-${value}`) }))}
        onChange={(pace) => change({ pace })}
      />
    </QuickPlayForm>
  );
}
