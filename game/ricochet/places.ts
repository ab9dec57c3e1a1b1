/** The built-in places that a room's `theme` may name. The first is the default. */
export const RICOCHET_PLACES = ["desert", "town", "mine", "train", "harbour"] as const;

export type RicochetPlaceName = typeof RICOCHET_PLACES[number];
