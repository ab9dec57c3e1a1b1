/** All that is loaded only for a level with `faces` or `pairs`. */
import type { Pen } from "../../../ui/canvas/shapes.ts";
import type { Size } from "../../../ui/canvas/stage.ts";
import { lettersOf, newerFields, ownFace, pictureOf, textOf } from "../../faces.ts";
import type { LinkLevel } from "../../types.ts";
import type { Place } from "../looks/types.ts";
import { fontFor, type OwnTile, paintOwnTile } from "./paint.ts";
import { decodePicture } from "./pictures.ts";

export interface OwnFaces {
  /** Paints the tile of a mark, in CSS pixels. A mark with no face, such as `?`, shows itself. */
  paint(pen: Pen, mark: string, cell: Size, place: Place): void;
}

export async function loadOwnFaces(level: LinkLevel): Promise<OwnFaces> {
  const isPaired = newerFields(level).pairs.length > 0;
  const tiles = new Map<string, OwnTile>();
  await Promise.all([...lettersOf(level)].map(async (letter) => {
    const face = ownFace(level, letter)!;
    const url = pictureOf(face);
    const picture = url ? await decodePicture(url) : undefined;
    tiles.set(letter, { text: textOf(face), picture, isSecond: isPaired && letter >= "a" });
  }));
  const font = fontFor([...tiles.values()].flatMap(({ text, picture }) => picture ? [] : text));
  return {
    paint(pen, mark, cell, place): void {
      const tile = tiles.get(mark);
      const colours = tile?.isSecond ? place.secondSide : place.tile;
      if (tile) return paintOwnTile(pen, cell, tile, colours, font);
      const faint = { ...colours, ink: "#a8905c" };
      paintOwnTile(pen, cell, { text: mark, isSecond: false }, faint, font);
    },
  };
}
