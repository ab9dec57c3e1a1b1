import type { ArtUse } from "../../ui/view.ts";
import type { LinkLevel } from "../types.ts";
import type { TileArt } from "./drawing/tiles.ts";
import { loadLevelArt } from "./looks/level_art.ts";
import { hasExtras } from "./traits.ts";

/** All that a level is played with. */
export interface LinkArt extends TileArt {
  /** On a level that has more than the plain game. */
  extras?: typeof import("./extras/extras.ts");
}

export async function loadLinkArt(level: LinkLevel, use?: ArtUse): Promise<LinkArt> {
  const [tiles, extras] = await Promise.all([
    loadLevelArt(level, use),
    use !== "picture" && hasExtras(level) ? import("./extras/extras.ts") : undefined,
  ]);
  return { ...tiles, extras };
}
