/** The editor's table of kinds: how each is placed, handled and inspected. */
import type { Label } from "../../../game/messages/catalogue.ts";
import type { Thing, ThingType } from "../../../game/ricochet/things/kinds.ts";

type FieldsOf<T extends ThingType> = Omit<Thing<T>, "type" | "x" | "y">;

/** A number in the inspector. Its range is the level format's, unless one is given. */
export interface InspectorField {
  label: Label;
  step: number;
  unit: string;
  min?: number;
  max?: number;
}

/** The parts of the palette. Each is also the key of its name. */
export const GROUPS = ["people", "building", "loose", "machines", "pieces"] as const;
export type Group = typeof GROUPS[number];

export interface Editing<Fields = unknown> {
  group: Group;
  /** Its buttons in the palette. What one leaves out comes from the kind: its name and defaults. */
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
  hero: { ...FIXED, group: "people", presets: [{ key: "2" }] },
  bandit: {
    ...FIXED,
    group: "people",
    presets: [{ key: "3" }, { key: "H", name: "room.shielded", fields: { shield: "left" } }],
  },
  hostage: { ...FIXED, group: "people", presets: [{ key: "4" }] },
  wall: {
    ...BLOCK,
    group: "building",
    stroke: 0.5,
    presets: [{ key: "1", fields: { w: 4, h: 0.5 }, icon: { w: 1.6, h: 1.6 } }],
  },
  glass: {
    ...BLOCK,
    group: "building",
    stroke: 0.25,
    presets: [{ key: "L", fields: { w: 3, h: 0.25 }, icon: { w: 1.2, h: 1.2 } }],
  },
  sandbag: {
    ...BLOCK,
    group: "building",
    stroke: 0.5,
    presets: [{ key: "B", fields: { w: 1.5, h: 1 } }],
  },
  crate: {
    ...BLOCK,
    group: "loose",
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
    group: "loose",
    resizes: "evenly",
    turns: false,
    presets: [{ key: "6", fields: { r: 0.6 } }],
    inspector: { r: { label: "room.radius", ...METRES } },
  },
  barrel: { ...FIXED, group: "loose", presets: [{ key: "7" }] },
  rope: { ...FIXED, group: "machines", presets: [{ key: "T", icon: { to: [0.7, 0.7] } }] },
  pin: { ...FIXED, group: "machines", presets: [{ key: "N" }] },
  switch: { ...FIXED, group: "machines", presets: [{ key: "W" }] },
  gate: {
    ...BLOCK,
    group: "machines",
    stroke: 0.25,
    presets: [{ key: "D", fields: { w: 0.5, h: 3 }, icon: { w: 0.7, h: 1.5 } }],
  },
  portal: {
    group: "machines",
    resizes: "never",
    turns: true,
    presets: [{ key: "O" }],
    inspector: { angle: BLOCK.inspector.angle },
  },
};

export function editingOf({ type }: Pick<Thing, "type">): Editing {
  return EDITING[type];
}
