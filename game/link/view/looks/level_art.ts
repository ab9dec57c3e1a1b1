import type { ArtUse } from "../../../ui/view.ts";
import type { LinkLevel } from "../../types.ts";
import { loadTileArt, type TileArt } from "../drawing/tiles.ts";

const sharedByPictures = new Map<string, TileArt>();

/** Pictures in the same looks share their sprites, so that a list paints each face once. */
export async function loadLevelArt(level: LinkLevel, use?: ArtUse): Promise<TileArt> {
  const art = await loadTileArt(level, use);
  if (use !== "picture" || art.own) return art;
  const { key } = art.looks;
  if (!sharedByPictures.has(key)) sharedByPictures.set(key, art);
  const { masters, sprites } = sharedByPictures.get(key)!;
  return { ...art, masters, sprites };
}
