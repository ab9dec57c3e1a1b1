/** The built-in places that a Link level's `theme` may name. The first is the default. */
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
