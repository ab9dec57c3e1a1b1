import { createSpriteCache, devicePixels, paintSprite } from "../../../ui/canvas/sprites.ts";
import type { ArtUse } from "../../../ui/view.ts";
import type { LinkLevel } from "../../types.ts";
import { loadTileArt, type TileArt } from "../drawing/tiles.ts";
import type { Place } from "./types.ts";

const sharedByPictures = new Map<string, Pick<TileArt, "looks" | "masters" | "sprites">>();

/** Pictures in the same looks share their sprites, so that a list paints each face and scene once. */
export async function loadLevelArt(level: LinkLevel, use?: ArtUse): Promise<TileArt> {
  const art = await loadTileArt(level, use);
  if (use !== "picture") return art;
  const { looks, masters, sprites } = art;
  if (!sharedByPictures.has(looks.key)) {
    const place = { ...looks.place, paintBackdrop: keepingCopies(looks.place) };
    sharedByPictures.set(looks.key, { looks: { ...looks, place }, masters, sprites });
  }
  const shared = sharedByPictures.get(looks.key)!;
  // The sprites of a level's own faces are of no use to another.
  return art.own ? { ...art, looks: shared.looks } : { ...art, ...shared };
}

function keepingCopies(place: Place): Place["paintBackdrop"] {
  const copies = createSpriteCache({ scales: 2 });
  return (pen, size) => {
    const [width, height] = [devicePixels(pen, size.width), devicePixels(pen, size.height)];
    const paint = (): ImageBitmap =>
      paintSprite(width, height, (pen) => place.paintBackdrop(pen, { width, height }));
    pen.drawImage(copies(`${width} ${height}`)("", paint), 0, 0, size.width, size.height);
  };
}
