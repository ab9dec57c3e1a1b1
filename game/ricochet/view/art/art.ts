import { createSpriteCache, type SpriteCache } from "../../../ui/canvas/sprites.ts";
import type { RicochetLevel } from "../../things/things.ts";
import type { Place } from "../places/place.ts";
import { loadPlace, placeNameOf } from "../places/places.ts";

/** Ricochet's part of a theme. */
export interface Art {
  place: Place;
  sprites: SpriteCache;
}

export async function loadArt(level: RicochetLevel): Promise<Art> {
  const place = await loadPlace(placeNameOf(level));
  return { place, sprites: createSpriteCache({ scales: 5, perScale: 160 }) };
}
