/** What places and tile sets are called. Their words are in the `looks` area of the catalogue. */
import { type Message, message } from "../../../core/message.ts";
import type { LinkPlaceName } from "../../places.ts";
import type { TileSetName } from "../../tile_sets.ts";

export function placeName(place: LinkPlaceName): Message {
  return message(`looks.place-${place}`);
}

export function tileSetName(tileSet: TileSetName): Message {
  return message(`looks.tiles-${tileSet}`);
}
