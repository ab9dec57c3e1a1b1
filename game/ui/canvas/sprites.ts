/** Small pictures that are painted once for each scale, and from then on only copied. */
import type { Pen } from "./shapes.ts";

/**
 * Gives the sprite of a key, calling `make` if it has none. Draw the sprite at once and do not keep
 * it: the cache frees those that it drops.
 */
export type SpriteOf = (key: string, make: () => ImageBitmap) => ImageBitmap;

/** Gives the sprites of one scale: a side in pixels, or any text that names a transform. */
export type SpriteCache = (scale: number | string) => SpriteOf;

/**
 * A zoom passes through many scales, so only the `scales` last used are kept. A scale that outgrows
 * `perScale` sprites starts again. The cache belongs in a theme's `art`.
 */
export function createSpriteCache({ scales = 6, perScale = 256 } = {}): SpriteCache {
  /** The least recently used first. */
  const sets = new Map<number | string, Map<string, ImageBitmap>>();
  return (scale) => {
    const sprites = sets.get(scale) ?? new Map<string, ImageBitmap>();
    sets.delete(scale);
    sets.set(scale, sprites);
    for (const [oldest, dropped] of sets) {
      if (sets.size <= scales) break;
      free(dropped);
      sets.delete(oldest);
    }
    return (key, make) => {
      let sprite = sprites.get(key);
      if (sprite) return sprite;
      sprite = make();
      if (sprites.size >= perScale) free(sprites);
      sprites.set(key, sprite);
      return sprite;
    };
  };
}

function free(sprites: Map<string, ImageBitmap>): void {
  for (const sprite of sprites.values()) sprite.close();
  sprites.clear();
}

/** `width` and `height` are in device pixels. */
export function paintSprite(width: number, height: number, paint: (pen: Pen) => void): ImageBitmap {
  const canvas = new OffscreenCanvas(width, height);
  paint(canvas.getContext("2d")!);
  return canvas.transferToImageBitmap();
}

/** How many whole device pixels a length covers, as a pen is now scaled. */
export function devicePixels(pen: Pen, length: number): number {
  const { a, b } = pen.getTransform();
  return Math.max(1, Math.round(length * Math.hypot(a, b)));
}
