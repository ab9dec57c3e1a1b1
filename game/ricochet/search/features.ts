/** What format 2 brought to a room, for the searches and the start dialog. */
import { fieldsSince } from "../../core/versions.ts";
import type { SceneEvent } from "../physics/scene.ts";
import { ammoOf } from "../things/ammo.ts";
import type { RicochetLevel } from "../things/things.ts";

const FEATURES = [
  "glass",
  "sandbag",
  "rope",
  "pin",
  "switch",
  "gate",
  "portal",
  "shield",
  "grenade",
] as const;

export type Feature = typeof FEATURES[number];

export function featuresOf(level: RicochetLevel): Feature[] {
  const present = new Set<string>(ammoOf(level));
  for (const thing of level.objects) {
    present.add(thing.type);
    if (thing.type === "bandit" && fieldsSince(2, level, thing).shield) present.add("shield");
  }
  return FEATURES.filter((feature) => present.has(feature));
}

export function hasContraptions(level: RicochetLevel): boolean {
  return featuresOf(level).length > 0;
}

/** The feature that each kind of event shows at work. */
const FEATURE_AT_WORK: Partial<Record<SceneEvent["type"], Feature>> = {
  shatter: "glass",
  cut: "rope",
  trip: "switch",
  gate: "gate",
  portal: "portal",
  throw: "grenade",
};

/** A room's features that a shot can set off. The others work by being in the way. */
export function workableFeaturesOf(level: RicochetLevel): Feature[] {
  return featuresOf(level).filter((feature) => Object.values(FEATURE_AT_WORK).includes(feature));
}

/** Gives a listener to a scene's events that adds each feature at work to `used`. */
export function noteFeatures(used: Set<Feature>): (event: SceneEvent) => void {
  return ({ type }) => {
    if (FEATURE_AT_WORK[type]) used.add(FEATURE_AT_WORK[type]);
  };
}
