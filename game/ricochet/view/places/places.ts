/** Loads places, each when it is first needed. */
import { fieldsSince } from "../../../core/versions.ts";
import { RICOCHET_PLACES, type RicochetPlaceName } from "../../places.ts";
import type { RicochetLevel } from "../../things/things.ts";
import desert from "./desert.ts";
import type { Place } from "./place.ts";

const PLACES: Record<RicochetPlaceName, () => Promise<{ default: Place }>> = {
  desert: () => Promise.resolve({ default: desert }),
  town: () => import("./town.ts"),
  mine: () => import("./mine.ts"),
  train: () => import("./train.ts"),
  harbour: () => import("./harbour.ts"),
};

/** An unknown name stands for the default. */
export function placeNameOf(level: RicochetLevel): RicochetPlaceName {
  const { theme } = fieldsSince(2, level, level);
  return RICOCHET_PLACES.find((name) => name === theme) ?? RICOCHET_PLACES[0];
}

/** The desert is always at hand, and stands in for a place that fails to load. */
export function loadPlace(name: RicochetPlaceName): Promise<Place> {
  return PLACES[name]().then((module) => module.default, () => desert);
}
