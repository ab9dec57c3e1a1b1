import type { GameName } from "./games.ts";

export const LINK_PLACES = [
  "night",
  "orchard",
  "garden",
  "reef",
  "study",
  "summit",
  "glacier",
  "classroom",
] as const;

export type LinkPlaceName = typeof LINK_PLACES[number];

/** The built-in places that a level's `theme` may name. A game's first is its default. */
export const THEMES: Record<GameName, string[]> = {
  link: [...LINK_PLACES],
  ricochet: ["desert"],
  blocks: ["arcade"],
};
