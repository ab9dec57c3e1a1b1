import type { Message } from "../../../core/message.ts";
import type { Pen } from "../../../ui/canvas/shapes.ts";
import type { Size } from "../../../ui/canvas/stage.ts";

/** Walls and faces are painted on a square of this many units. */
export const UNITS = 100;

export interface TileColours {
  face: string;
  /** The tile's thickness, which shows along its foot. */
  edge: string;
  /** For words on it. */
  ink: string;
}

/** Where a level is played: what its `theme` names. */
export interface Place {
  /** Fills `size`, in CSS pixels. It is painted once for each size. */
  paintBackdrop(pen: Pen, size: Size): void;
  paintWall(pen: Pen): void;
  /** A wall that is plainly about to crumble, and unlike the solid one in shape. */
  paintBrittleWall(pen: Pen): void;
  /** Of every tile; and, on a level with `pairs`, of the second sides. */
  tile: TileColours;
  secondSide: TileColours;
}

/** The 52 built-in faces that a level's `tiles` names. */
export interface TileSet {
  /** A face can be painted once this has loaded it. Sets that are drawn in code need none. */
  loadFaces?(indexes: number[]): Promise<unknown>;
  /** Loads what `nameOf` needs, in the page's language. */
  loadNames?(): Promise<unknown>;
  /** Paints a face alone, filling the square. `index` is its place in `FACES`. */
  paintFace(pen: Pen, index: number): void;
  /** For a screen reader, and for the editor's paints. */
  nameOf(index: number): Message | string;
}

export interface Looks {
  /** The same for looks that paint the same, to file sprites under. */
  key: string;
  place: Place;
  tileSet: TileSet;
}
