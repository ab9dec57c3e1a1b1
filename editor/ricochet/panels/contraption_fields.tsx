/** The inspector's fields that are not one number of one thing. */
import type { VNode } from "preact";
import { SIDES } from "../../../game/ricochet/things/people.ts";
import type { RicochetLevel, Thing } from "../../../game/ricochet/things/things.ts";
import { channelColour } from "../../../game/ricochet/view/art/channels.ts";
import { Button } from "../../../game/ui/controls/button.tsx";
import { NumberField, SelectField } from "../../../game/ui/controls/fields.tsx";
import { t } from "../../../game/ui/words/language.ts";
import { CHANNELS, isWired } from "../model/channels.ts";

interface Props {
  things: Thing[];
  onChange(changed: Thing[], gesture?: object): void;
}

/** One press wires all the selected switches, gates and portals together. */
export function ChannelField({ things, onChange }: Props): VNode | null {
  const wired = things.filter(isWired);
  if (wired.length === 0) return null;
  return (
    <div class="chips" role="group" aria-label={t("room.channel")}>
      <p>{t("room.channel")}</p>
      {CHANNELS.map((channel) => (
        <Button
          key={channel}
          label={String(channel)}
          pressed={wired.every((thing) => thing.channel === channel)}
          onClick={() =>
            onChange(things.map((thing) => isWired(thing) ? { ...thing, channel } : thing))}
        >
          <span class="channel" style={{ background: channelColour(channel) }} />
        </Button>
      ))}
    </div>
  );
}

export function ShieldField({ things, onChange }: Props): VNode | null {
  if (!things.every((thing) => thing.type === "bandit")) return null;
  return (
    <SelectField
      label={t("ricochet.shield")}
      value={things[0].shield ?? "none"}
      options={(["none", ...SIDES] as const).map((value) => (
        { value, label: t(value === "none" ? "app.none" : `room.${value}`) }
      ))}
      onChange={(shield) =>
        onChange(
          things.map(({ shield: _, ...bare }) => shield === "none" ? bare : { ...bare, shield }),
        )}
    />
  );
}

/** A rope's second end, or how far a gate slides. */
export function PairFields(
  { things, size, onChange }: Props & { size: RicochetLevel["size"] },
): VNode | null {
  const [thing] = things;
  if (things.length > 1 || (thing.type !== "rope" && thing.type !== "gate")) return null;
  const [name, pair] = thing.type === "rope"
    ? ["to", thing.to] as const
    : ["slide", thing.slide] as const;
  return (
    <>
      {(["X", "Y"] as const).map((axis, at) => (
        <NumberField
          key={axis}
          label={t(`room.${name}${axis}`)}
          value={pair[at]}
          min={name === "to" ? 0 : -size[at]}
          max={size[at]}
          step={0.05}
          unit="m"
          onChange={(value, gesture) =>
            onChange([{ ...thing, [name]: pair.with(at, value) }], gesture)}
        />
      ))}
    </>
  );
}
