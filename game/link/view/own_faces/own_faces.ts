/** All that is loaded only for a level with `faces` or `pairs`. */
import { type Random, shuffled } from "../../../core/random.ts";
import type { Pen } from "../../../ui/canvas/shapes.ts";
import type { Size } from "../../../ui/canvas/stage.ts";
import { DEALT_MARK, FACES } from "../../board/marks.ts";
import {
  dealtKinds,
  lettersOf,
  newerFields,
  ownFace,
  ownFacesOf,
  pictureOf,
  textOf,
} from "../../faces.ts";
import type { Face, LinkLevel } from "../../types.ts";
import type { Place } from "../looks/types.ts";
import { fontFor, type OwnTile, paintOwnTile } from "./paint.ts";
import { decodePicture } from "./pictures.ts";
import { type WordFitting, wordFitting } from "./word_layout.ts";

export interface OwnFaces {
  fitting: WordFitting;
  /** Letters for the `?` cells, in pairs as a deal gives them, though perhaps not clearable. */
  sampleDeal(random: Random): string[];
  /** Paints the tile of a mark, in CSS pixels. A mark with no face, such as `?`, shows itself. */
  paint(pen: Pen, mark: string, cell: Size, place: Place): void;
}

export async function loadOwnFaces(level: LinkLevel): Promise<OwnFaces> {
  const isPaired = newerFields(level).pairs.length > 0;
  const tiles = new Map<string, OwnTile>();
  const undecoded = new Set<Face>();
  await Promise.all([...lettersOf(level)].map(async (letter) => {
    const face = ownFace(level, letter)!;
    const url = pictureOf(face);
    const picture = url ? await decodePicture(url) : undefined;
    if (url && !picture) undecoded.add(face);
    tiles.set(letter, { text: textOf(face), picture, isSecond: isPaired && letter >= "a" });
  }));
  const font = fontFor([...tiles.values()].flatMap(({ text, picture }) => picture ? [] : text));
  // A picture that cannot be decoded needs room for its text.
  const shown = ownFacesOf(level).map((face) => undecoded.has(face) ? textOf(face) : face);
  let fitting: WordFitting | undefined;
  return {
    // The editor, whose cells are square, never asks.
    get fitting(): WordFitting {
      return fitting ??= wordFitting(shown);
    },
    sampleDeal(random): string[] {
      const kinds = dealtKinds(level);
      const cells = [...level.board.join("")].filter((mark) => mark === DEALT_MARK);
      return shuffled(
        random,
        cells.map((_, index) => {
          const letter = FACES[(index >> 1) % kinds];
          return isPaired && index % 2 ? letter.toLowerCase() : letter;
        }),
      );
    },
    paint(pen, mark, cell, place): void {
      const tile = tiles.get(mark);
      const colours = tile?.isSecond ? place.secondSide : place.tile;
      if (tile) return paintOwnTile(pen, cell, tile, colours, font);
      const faint = { ...colours, ink: "#a8905c" };
      paintOwnTile(pen, cell, { text: mark, isSecond: false }, faint, font);
    },
  };
}
