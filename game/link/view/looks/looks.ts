import type { LinkLevel } from "../../types.ts";
import night from "./places/night.ts";
import { loadClassic } from "./tile_sets/classic.ts";
import type { Looks, TileSet } from "./types.ts";

let classic: TileSet | undefined;

/** The place and the tile set that a level is shown in. */
export async function loadLooks(_level: LinkLevel): Promise<Looks> {
  return { key: "night classic", place: night, tileSet: classic ??= await loadClassic() };
}
