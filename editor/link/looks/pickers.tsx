/** Choosing a Link level's place and tile set. */
import { LINK_PLACES, type LinkPlaceName } from "../../../game/link/places.ts";
import { TILE_SETS, type TileSetName } from "../../../game/link/tile_sets.ts";
import type { LinkLevel } from "../../../game/link/types.ts";
import { ownLooks } from "../../../game/link/view/looks/choice.ts";
import { placeName, tileSetName } from "../../../game/link/view/looks/names.ts";
import type { EditorHost } from "../../game_editor.ts";
import type { Picker } from "../../looks/look_picker.tsx";
import { Preview } from "./preview.tsx";

export function placePicker(host: EditorHost<LinkLevel>): Picker<LinkPlaceName> {
  return {
    title: "looks.place",
    names: LINK_PLACES,
    chosen: () => ownLooks(host.level.value).place,
    choose: (theme) => host.edit({ theme }),
    labelOf: placeName,
    previewOf: (place) => <Preview {...ownLooks(host.level.value)} place={place} of="place" />,
  };
}

export function tileSetPicker(host: EditorHost<LinkLevel>): Picker<TileSetName> {
  return {
    title: "looks.tileSet",
    names: TILE_SETS,
    chosen: () => ownLooks(host.level.value).tileSet,
    choose: (tiles) => host.edit({ tiles }),
    labelOf: tileSetName,
    previewOf: (name) => <Preview {...ownLooks(host.level.value)} tileSet={name} of="tileSet" />,
  };
}
