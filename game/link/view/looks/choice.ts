/** Which place and tile set a level is shown in: its own, or those that the player prefers. */
import type { Signal } from "@preact/signals";
import { fieldsSince } from "../../../core/versions.ts";
import { LINK_PLACES, type LinkPlaceName } from "../../places.ts";
import { storedSignal } from "../../../ui/page/stored.ts";
import { newerFields } from "../../faces.ts";
import { TILE_SETS, type TileSetName } from "../../tile_sets.ts";
import type { LinkLevel } from "../../types.ts";

export interface LookNames {
  place: LinkPlaceName;
  tileSet: TileSetName;
}

export const DEFAULT_LOOKS: LookNames = { place: LINK_PLACES[0], tileSet: TILE_SETS[0] };

/** What the player has chosen for every level. Where nothing is chosen, each level has its own. */
export const preferredLooks: Signal<Partial<LookNames>> = storedSignal("link.looks", {});

/** The known names among `wanted`, and `otherwise` for the rest. */
function known(wanted: { place?: string; tileSet?: string }, otherwise: LookNames): LookNames {
  return {
    place: LINK_PLACES.find((name) => name === wanted?.place) ?? otherwise.place,
    tileSet: TILE_SETS.find((name) => name === wanted?.tileSet) ?? otherwise.tileSet,
  };
}

export function ownLooks(level: LinkLevel): LookNames {
  const place = fieldsSince(2, level, level).theme;
  return known({ place, tileSet: newerFields(level).tiles }, DEFAULT_LOOKS);
}

export function playedLooks(level: LinkLevel): LookNames {
  return known(preferredLooks.value, ownLooks(level));
}

export function keyOf({ place, tileSet }: LookNames): string {
  return `${place} ${tileSet}`;
}
