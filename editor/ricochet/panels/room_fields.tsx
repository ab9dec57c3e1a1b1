import type { VNode } from "preact";
import {
  RICOCHET_LIMITS as LIMITS,
  type RicochetLevel,
} from "../../../game/ricochet/things/things.ts";
import { NumberField, SwitchField } from "../../../game/ui/controls/fields.tsx";
import { t } from "../../../game/ui/words/language.ts";
import type { EditorHost } from "../../game_editor.ts";
import { PlacePicker } from "./place_picker.tsx";
import { withShots } from "../model/ammo.ts";
import { AmmoField } from "./ammo_field.tsx";

const COUNTS = [
  ["par", LIMITS.bullets],
  ["bounces", LIMITS.bounces],
] as const;
const SIDES = [["room.roomWidth", LIMITS.width], ["room.roomHeight", LIMITS.height]] as const;

export function RoomFields({ host }: { host: EditorHost<RicochetLevel> }): VNode {
  const level = host.level.value;
  const resize = (axis: number, side: number, gesture: object): void => {
    const [width, height] = host.level.peek().size;
    host.edit({ size: axis === 0 ? [side, height] : [width, side] }, gesture);
  };
  return (
    <section class="panel-section">
      <h2 class="caption">{t("grid.rules")}</h2>
      <NumberField
        label={t("room.bullets")}
        value={level.bullets}
        min={1}
        max={LIMITS.bullets}
        onChange={(count, gesture) => host.edit(withShots(host.level.peek(), count), gesture)}
      />
      <AmmoField host={host} />
      {COUNTS.map(([name, max]) => (
        <NumberField
          key={name}
          label={t(`room.${name}`)}
          value={level[name]}
          min={1}
          max={max}
          onChange={(value, gesture) => host.edit({ [name]: value }, gesture)}
        />
      ))}
      <NumberField
        label={t("room.bulletSpeed")}
        value={level.bulletSpeed}
        min={LIMITS.minSpeed}
        max={LIMITS.maxSpeed}
        step={0.5}
        unit="m/s"
        onChange={(bulletSpeed, gesture) => host.edit({ bulletSpeed }, gesture)}
      />
      <SwitchField
        label={t("ricochet.bulletsFall")}
        value={level.bulletGravity}
        onChange={(bulletGravity) => host.edit({ bulletGravity })}
      />
      {SIDES.map(([label, max], axis) => (
        <NumberField
          key={label}
          label={t(label)}
          value={level.size[axis]}
          min={LIMITS.minRoom}
          max={max}
          step={0.5}
          unit="m"
          onChange={(side, gesture) => resize(axis, side, gesture)}
        />
      ))}
      <PlacePicker host={host} />
    </section>
  );
}
