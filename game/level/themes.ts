import { LINK_PLACES } from "../link/places.ts";
import { RICOCHET_PLACES } from "../ricochet/places.ts";
import type { GameName } from "./games.ts";

/** The built-in places that a level's `theme` may name. A game's first is its default. */
export const THEMES: Record<GameName, string[]> = {
  link: [...LINK_PLACES],
  ricochet: [...RICOCHET_PLACES],
  blocks: ["arcade"],
};
