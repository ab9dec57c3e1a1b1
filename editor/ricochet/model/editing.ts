/** The editor's table of kinds: how each is placed, handled and inspected. */
import type { Label } from "../../../game/messages/catalogue.ts";
import {
  defaultThing,
  kindOf,
  type Thing,
  THING_TYPES,
  type ThingType,
} from "../../../game/ricochet/things/kinds.ts";

type FieldsOf<T extends ThingType> = Omit<Thing<T>, "type" | "x" | "y">;

/** A number in the inspector. Its range is the level format's, unless one is given. */
export interface InspectorField {
  label: Label;
  step: number;
  unit: string;
  min?: number;
  max?: number;
}

export interface Editing<Fields = unknown> {
  /** Its buttons under "Place". What one leaves out comes from the kind: its name and defaults. */
  presets: { key?: string; name?: Label; fields?: Partial<Fields>; icon?: Partial<Fields> }[];
  /** `freely` gives handles on every side and corner; `evenly` on the corners, keeping it square. */
  resizes: "freely" | "evenly" | "never";
  /** Whether it has a handle to turn it by. */
  turns: boolean;
  /** If a drag draws it to size: how thick a drag along one line makes it, in metres. */
  stroke?: number;
  inspector: Partial<Record<keyof Fields, InspectorField>>;
}

const METRES = { step: 0.05, unit: "m" };
const FIXED = { resizes: "never", turns: false, inspector: {} } as const;
const BLOCK = {
  resizes: "freely",
  turns: true,
  inspector: {
    w: { label: "grid.width", ...METRES },
    h: { label: "grid.height", ...METRES },
    angle: { label: "room.angle", min: -360, max: 360, step: 0.5, unit: "°" },
  },
} as const;

const EDITING: { [T in ThingType]: Editing<FieldsOf<T>> } = {
  hero: { ...FIXED, presets: [{ key: "2" }] },
  bandit: { ...FIXED, presets: [{ key: "3" }] },
  hostage: { ...FIXED, presets: [{ key: "4" }] },
  wall: {
    ...BLOCK,
    stroke: 0.5,
    presets: [{ key: "1", fields: { w: 4, h: 0.5 }, icon: { w: 1.6, h: 1.6 } }],
  },
  crate: {
    ...BLOCK,
    stroke: 0.25,
    presets: [
      { key: "5", name: "room.smallCrate" },
      { key: "8", name: "room.largeCrate", fields: { w: 2, h: 2 } },
      {
        key: "9",
        name: "room.plank",
        fields: { w: 4, h: 0.25 },
        icon: { w: 2, h: 0.35, angle: 30 },
      },
    ],
  },
  ball: {
    resizes: "evenly",
    turns: false,
    presets: [{ key: "6", fields: { r: 0.6 } }],
    inspector: { r: { label: "room.radius", ...METRES } },
  },
  barrel: { ...FIXED, presets: [{ key: "7" }] },
  glass: { ...BLOCK, presets: [] },
  sandbag: { ...BLOCK, presets: [] },
  gate: { ...BLOCK, presets: [] },
  rope: { ...FIXED, presets: [] },
  pin: { ...FIXED, presets: [] },
  switch: { ...FIXED, presets: [] },
  portal: { ...FIXED, presets: [] },
};

export function editingOf({ type }: Pick<Thing, "type">): Editing {
  return EDITING[type];
}

/** Something that can be placed. */
export interface Preset {
  name: Label;
  key?: string;
  thing: Thing;
  /** What its button shows. */
  icon: Thing;
}

/** In the order of their keys; those with none come last. */
export const PRESETS: Preset[] = THING_TYPES.flatMap((type) =>
  editingOf({ type }).presets.map(({ key, name = kindOf({ type }).name, fields, icon }) => {
    const thing = { ...defaultThing(type), ...fields };
    return { key, name, thing, icon: { ...thing, ...icon } };
  })
).sort((a, b) => Number(a.key ?? 10) - Number(b.key ?? 10));
