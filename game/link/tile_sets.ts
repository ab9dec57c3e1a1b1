/** The built-in tile sets that a level's `tiles` may name. The first is the default. */
export const TILE_SETS = ["classic"] as const;

export type TileSetName = typeof TILE_SETS[number];
