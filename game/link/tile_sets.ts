/** The built-in tile sets that a level's `tiles` may name. The first is the default. */
export const TILE_SETS = [
  "classic",
  "fruit",
  "blossom",
  "sea",
  "curios",
  "mountain",
  "winter",
  "mahjong",
  "numbers",
  "shapes",
] as const;

export type TileSetName = typeof TILE_SETS[number];
