import type { Costume } from "../art/people/costumes.ts";
import type { Pen } from "../art/pen.ts";

/** A part of the world, with y up. */
export interface Area {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

/** What is on show, round a room of this size whose bottom left is the origin. */
export interface Outlook extends Area {
  width: number;
  height: number;
  /** A whole number that differs between rooms, so that their scenery does too. */
  seed: number;
}

/** The side of a wall's repeating tile, in metres. */
export const TILE = 3;

/** Where a room is played: what its `theme` names. */
export interface Place {
  /**
   * All that lies behind the room, from the floor up. Whatever its shape, the room has the area of
   * 32 by 18 units. Nothing here is solid, so it has no outlines and little contrast.
   */
  paintBackdrop(pen: Pen, outlook: Outlook): void;
  /** The floor, and what else is outside the room, in metres. */
  paintOutside(pen: Pen, outlook: Outlook): void;
  /** Dims what lies beyond the room's frame, as it is out of play. */
  shade: string;
  wall: {
    /** Fills a square of `TILE`, so that it repeats without a seam. */
    paintTile(pen: Pen): void;
    /** The lit edge along a wall's top. */
    coping: string;
  };
  /** Thin walls and the room's frame. */
  beam: { face: string; light: string; bolt: string };
  /** What its bandits look like. */
  gang: Costume[];
}
