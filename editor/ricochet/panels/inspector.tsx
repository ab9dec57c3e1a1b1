/** The exact values of the selection, and of the previewed aim. */
import type { VNode } from "preact";
import type { NumberField as Range } from "../../../game/ricochet/things/kind.ts";
import { fieldsOf } from "../../../game/ricochet/things/kinds.ts";
import { type Thing, wrapAim } from "../../../game/ricochet/things/things.ts";
import { NumberField } from "../../../game/ui/controls/fields.tsx";
import { t } from "../../../game/ui/words/language.ts";
import { editingOf, type InspectorField } from "../model/editing.ts";
import { replaceThings } from "../model/edits.ts";
import { hullOf, keptInRoom, shifted } from "../model/transforms.ts";
import type { Workbench } from "../model/workbench.ts";
import { aimOf } from "../tools/aiming.ts";
import { captionOf } from "../tools/commands.ts";
import { ChannelField, PairFields, ShieldField } from "./contraption_fields.tsx";

export function SelectionFields({ bench }: { bench: Workbench }): VNode | null {
  const [selection, things] = [bench.selection.value, bench.shown.value];
  if (things.length === 0 || bench.tool.value === "erase") return null;
  const { size, objects } = bench.host.level.value;
  const hull = hullOf(things);
  const lone = things.length === 1 ? things[0] : undefined;
  const fields = Object.entries<InspectorField>(lone ? editingOf(lone).inspector : {});
  // A field commits through the function that it had when typed in, and so to these very things.
  const change = (changed: Thing[], gesture?: object): void =>
    void replaceThings(bench, selection, changed, gesture);
  const movedTo = (axis: "x" | "y", value: number): Thing[] =>
    lone
      ? [{ ...lone, [axis]: value }]
      : keptInRoom(shifted(things, { x: 0, y: 0, [axis]: value - hull[axis] }), size);
  return (
    <section class="panel-section" key={`${objects.indexOf(selection[0])} ${selection.length}`}>
      <h2 class="caption">{captionOf(things)}</h2>
      <ChannelField things={things} onChange={change} />
      <ShieldField things={things} onChange={change} />
      {(["x", "y"] as const).map((axis, index) => (
        <NumberField
          key={axis}
          label={axis.toUpperCase()}
          value={(lone ?? hull)[axis]}
          min={0}
          max={size[index]}
          step={0.05}
          unit="m"
          onChange={(value, gesture) => change(movedTo(axis, value), gesture)}
        />
      ))}
      {lone && fields.map(([name, field]) => (
        <NumberField
          key={name}
          {...fieldsOf(lone)[name] as Range}
          {...field}
          label={t(field.label)}
          value={Number(lone[name as keyof Thing])}
          onChange={(value, gesture) => change([{ ...lone, [name]: value }], gesture)}
        />
      ))}
      <PairFields things={things} size={size} onChange={change} />
    </section>
  );
}

export function AimField({ bench }: { bench: Workbench }): VNode | null {
  if (bench.tool.value !== "aim") return null;
  return (
    <section class="panel-section">
      <h2 class="caption">{t("room.preview")}</h2>
      <NumberField
        label={t("ricochet.aim")}
        value={aimOf(bench) / 100}
        min={-360}
        max={360}
        step={0.1}
        unit="°"
        onChange={(degrees) => bench.aim.value = wrapAim(Math.round(degrees * 100))}
      />
    </section>
  );
}
