/** What can be placed, in the order of the keys 1 to 9. */
import type { Label } from "../../../game/messages/catalogue.ts";
import type { Thing } from "../../../game/ricochet/things/things.ts";

const ORIGIN = { x: 0, y: 0 };

export const PRESETS = {
  wall: { name: "ricochet.wall", thing: { type: "wall", ...ORIGIN, w: 4, h: 0.5, angle: 0 } },
  hero: { name: "ricochet.hero", thing: { type: "hero", ...ORIGIN } },
  bandit: { name: "ricochet.bandit", thing: { type: "bandit", ...ORIGIN } },
  hostage: { name: "ricochet.hostage", thing: { type: "hostage", ...ORIGIN } },
  crate: { name: "scene.smallCrate", thing: { type: "crate", ...ORIGIN, w: 1, h: 1, angle: 0 } },
  ball: { name: "ricochet.ball", thing: { type: "ball", ...ORIGIN, r: 0.6 } },
  barrel: { name: "ricochet.barrel", thing: { type: "barrel", ...ORIGIN } },
  largeCrate: {
    name: "scene.largeCrate",
    thing: { type: "crate", ...ORIGIN, w: 2, h: 2, angle: 0 },
  },
  plank: { name: "scene.plank", thing: { type: "crate", ...ORIGIN, w: 4, h: 0.25, angle: 0 } },
} as const satisfies Record<string, { name: Label; thing: Thing }>;

export type Preset = keyof typeof PRESETS;

export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];
