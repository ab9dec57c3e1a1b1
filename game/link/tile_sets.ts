/** The tile sets whose faces are pictures that the build supplies. The rest are drawn in code. */
export const PICTURE_SETS = [
  "classic",
  "fruit",
  "blossom",
  "sea",
  "curios",
  "mountain",
  "winter",
] as const;

/** The built-in tile sets that a level's `tiles` may name. The first is the default. */
export const TILE_SETS = [...PICTURE_SETS, "mahjong", "numbers", "shapes"] as const;

export type PictureSetName = typeof PICTURE_SETS[number];
export type TileSetName = typeof TILE_SETS[number];

/** A set's pictures come in several files, so that a small board loads few. */
export const FACES_PER_FILE = 10;

/** The asset that holds a face's picture. */
export function facesFile(set: string, index: number): string {
  return `faces-${set}-${Math.floor(index / FACES_PER_FILE)}`;
}

/** The asset that holds the names of a set's pictures. */
export function namesFile(set: string, language: string): string {
  return `faces-${set}-${language}`;
}
