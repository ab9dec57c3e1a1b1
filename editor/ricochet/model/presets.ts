/** All that can be placed, in the groups that the palette shows. */
import type { Label } from "../../../game/messages/catalogue.ts";
import {
  defaultThing,
  kindOf,
  type Thing,
  THING_TYPES,
} from "../../../game/ricochet/things/kinds.ts";
import { editingOf, type Group } from "./editing.ts";
import { PIECES } from "./pieces.ts";

export interface Preset {
  name: Label;
  group: Group;
  key?: string;
  /** One thing, or the several of a ready-made piece. */
  things: Thing[];
  /** What its button shows. */
  icon: Thing[];
}

export const PRESETS: Preset[] = [
  ...THING_TYPES.flatMap((type) => {
    const { group, presets } = editingOf({ type });
    return presets.map(({ key, name = kindOf({ type }).name, fields, icon }): Preset => {
      const thing = { ...defaultThing(type), ...fields };
      return { name, group, key, things: [thing], icon: [{ ...thing, ...icon }] };
    });
  }),
  ...Object.entries(PIECES).map(([name, things]): Preset => (
    { name: `room.${name as keyof typeof PIECES}`, group: "pieces", things, icon: things }
  )),
];

/** The thing that a preset places, unless it is a piece. */
export function loneThingOf({ things }: Preset): Thing | undefined {
  return things.length === 1 ? things[0] : undefined;
}
