/** The exact values of the selection, and of the previewed aim. */
import type { VNode } from "preact";
import type { Label } from "../../../game/messages/catalogue.ts";
import { nameOf } from "../../../game/ricochet/problems.ts";
import {
  isBlock,
  RICOCHET_LIMITS,
  type Thing,
  wrapAim,
} from "../../../game/ricochet/things/things.ts";
import { NumberField } from "../../../game/ui/controls/fields.tsx";
import { say, t } from "../../../game/ui/words/language.ts";
import { aimOf } from "../tools/aiming.ts";
import { replaceSelected, type Studio } from "../model/studio.ts";
import { hullOf, keptInRoom, shifted } from "../model/transforms.ts";

const { minLength, maxLength } = RICOCHET_LIMITS;
const LENGTH = { min: minLength, max: maxLength, step: 0.05, unit: "m" };
const SIZE_FIELDS = [
  { name: "w", label: "grid.width", ...LENGTH },
  { name: "h", label: "grid.height", ...LENGTH },
  { name: "r", label: "scene.radius", ...LENGTH },
  { name: "angle", label: "scene.angle", min: -360, max: 360, step: 0.5, unit: "°" },
] satisfies { label: Label; [more: string]: unknown }[];

export function SelectionFields({ studio }: { studio: Studio }): VNode | null {
  const things = studio.selected.value;
  if (things.length === 0 || studio.tool.value === "erase") return null;
  const { size } = studio.host.level.value;
  const hull = hullOf(things);
  const lone = things.length === 1 ? things[0] : undefined;
  const change = (changed: Thing[], gesture: object): void =>
    replaceSelected(studio, changed, gesture);
  return (
    <section class="panel-section" key={studio.selection.value.join()}>
      <h2 class="caption">
        {lone ? say(nameOf(lone)) : t("scene.selected", { count: things.length })}
      </h2>
      {(["x", "y"] as const).map((axis, index) => (
        <NumberField
          key={axis}
          label={axis.toUpperCase()}
          value={hull[axis]}
          min={0}
          max={size[index]}
          step={0.05}
          unit="m"
          onChange={(value, gesture) =>
            change(
              lone
                ? [{ ...lone, [axis]: value }]
                : keptInRoom(shifted(things, { x: 0, y: 0, [axis]: value - hull[axis] }), size),
              gesture,
            )}
        />
      ))}
      {lone && SIZE_FIELDS.map(({ name, label, ...range }) => {
        const value = sizesOf(lone)[name];
        return value !== undefined && (
          <NumberField
            key={name}
            {...range}
            label={t(label)}
            value={value}
            onChange={(value, gesture) => change([{ ...lone, [name]: value }], gesture)}
          />
        );
      })}
    </section>
  );
}

function sizesOf(thing: Thing): Partial<Record<string, number>> {
  if (isBlock(thing)) return { w: thing.w, h: thing.h, angle: thing.angle };
  return thing.type === "ball" ? { r: thing.r } : {};
}

export function AimField({ studio }: { studio: Studio }): VNode | null {
  if (studio.tool.value !== "aim") return null;
  return (
    <section class="panel-section">
      <h2 class="caption">{t("scene.preview")}</h2>
      <NumberField
        label={t("ricochet.aim")}
        value={aimOf(studio) / 100}
        min={-360}
        max={360}
        step={0.1}
        unit="°"
        onChange={(degrees) => studio.aim.value = wrapAim(Math.round(degrees * 100))}
      />
    </section>
  );
}
