/** Loads places and tile sets, each when it is first needed. */
import type { LinkPlaceName } from "../../places.ts";
import type { ArtUse } from "../../../ui/view.ts";
import { DEALT_MARK, FACES } from "../../board/marks.ts";
import { hasOwnFaces } from "../../faces.ts";
import type { TileSetName } from "../../tile_sets.ts";
import type { LinkLevel } from "../../types.ts";
import { DEFAULT_LOOKS, keyOf, ownLooks, playedLooks } from "./choice.ts";
import { onceEach } from "./once_each.ts";
import { pictureSet } from "./tile_sets/pictures.ts";
import type { Looks, Place, TileSet } from "./types.ts";

const PLACES: Record<LinkPlaceName, () => Promise<{ default: Place }>> = {
  night: () => import("./places/night.ts"),
  orchard: () => import("./places/orchard.ts"),
  garden: () => import("./places/garden.ts"),
  reef: () => import("./places/reef.ts"),
  study: () => import("./places/study.ts"),
  summit: () => import("./places/summit.ts"),
  glacier: () => import("./places/glacier.ts"),
  classroom: () => import("./places/classroom.ts"),
};

export async function loadPlace(name: LinkPlaceName): Promise<Place> {
  return (await PLACES[name]()).default;
}

const openTileSet = onceEach(async (name: TileSetName): Promise<TileSet> => {
  if (name === "mahjong") return (await import("./tile_sets/mahjong/mahjong.ts")).default;
  if (name === "numbers") return (await import("./tile_sets/numbers.ts")).default;
  if (name === "shapes") return (await import("./tile_sets/shapes.ts")).default;
  return pictureSet(name);
});

/** A tile set that is ready to paint the faces at `indexes`. */
export async function loadTileSet(name: TileSetName, indexes: number[]): Promise<TileSet> {
  const tileSet = await openTileSet(name);
  await tileSet.loadFaces?.(indexes);
  return tileSet;
}

/** The built-in faces that can come up in a game of a level. */
export function facesUsedBy(level: LinkLevel): number[] {
  if (hasOwnFaces(level)) return [];
  const marks = level.board.join("");
  const dealt = marks.includes(DEALT_MARK) ? level.kinds : 0;
  return [...FACES].flatMap((face, index) => index < dealt || marks.includes(face) ? index : []);
}

/** The place and the tile set that a level is shown in. The default stands in for one that fails. */
export async function loadLooks(level: LinkLevel, use: ArtUse = "design"): Promise<Looks> {
  const wanted = use === "play" ? playedLooks(level) : ownLooks(level);
  const indexes = use === "design" ? [...FACES].map((_, index) => index) : facesUsedBy(level);
  const loadNamed = async (name: TileSetName): Promise<TileSet> => {
    const named = use !== "picture" && indexes.length > 0 &&
      openTileSet(name).then((tileSet) => tileSet.loadNames?.()).catch(() => {});
    return (await Promise.all([loadTileSet(name, indexes), named]))[0];
  };
  const [[placeName, place], [tileSetName, tileSet]] = await Promise.all([
    loadEither(loadPlace, wanted.place, DEFAULT_LOOKS.place),
    loadEither(loadNamed, wanted.tileSet, DEFAULT_LOOKS.tileSet),
  ]);
  return { key: keyOf({ place: placeName, tileSet: tileSetName }), place, tileSet };
}

async function loadEither<Name, Value>(
  load: (name: Name) => Promise<Value>,
  wanted: Name,
  fallback: Name,
): Promise<[Name, Value]> {
  try {
    return [wanted, await load(wanted)];
  } catch (error) {
    if (wanted === fallback) throw error;
    return [fallback, await load(fallback)];
  }
}
