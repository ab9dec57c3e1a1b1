/** Choosing a Link level's place and tile set. */
import { LINK_PLACES, type LinkPlaceName } from "../../../game/link/places.ts";
import { TILE_SETS, type TileSetName } from "../../../game/link/tile_sets.ts";
import type { LinkLevel } from "../../../game/link/types.ts";
import { placeName, tileSetName } from "../../../game/link/view/looks/names.ts";
import type { EditorHost } from "../../game_editor.ts";
import type { Picker } from "../../looks/look_picker.tsx";
import { lookNamesOf, Preview } from "./preview.tsx";

export function placePicker(host: EditorHost<LinkLevel>): Picker<LinkPlaceName> {
  return {
    title: "looks.place",
    names: LINK_PLACES,
    chosen: () => lookNamesOf(host.level.value).theme,
    choose: (theme) => host.edit({ theme }),
    labelOf: placeName,
    previewOf: (theme) => <Preview {...lookNamesOf(host.level.value)} theme={theme} of="theme" />,
  };
}

export function tileSetPicker(host: EditorHost<LinkLevel>): Picker<TileSetName> {
  return {
    title: "looks.tileSet",
    names: TILE_SETS,
    chosen: () => lookNamesOf(host.level.value).tiles,
    choose: (tiles) => host.edit({ tiles }),
    labelOf: tileSetName,
    previewOf: (tiles) => <Preview {...lookNamesOf(host.level.value)} tiles={tiles} of="tiles" />,
  };
}
