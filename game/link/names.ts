import { type Message, message } from "../core/message.ts";
import type { Label } from "../messages/catalogue.ts";
import type { Gravity } from "./board/gravity.ts";
import { newerFields, ownFace, textOf } from "./faces.ts";
import { TILE_SETS } from "./tile_sets.ts";
import type { LinkLevel } from "./types.ts";

export function gravityName(gravity: Gravity): Message {
  return message(`link.gravity-${gravity}`);
}

export function gravityTrait(gravity: Gravity): Message {
  return message("link.gravityIs", { gravity: gravityName(gravity) });
}

/** The name of the picture on a face, given its letter. */
export function faceName(face: string): Message {
  return { key: `looks.face${face}` as Label };
}

/**
 * What a letter shows in a level: the author's own text, or else the name of its picture. Only the
 * first tile set's names are known without loading it, so another's pictures go unnamed.
 */
export function faceNameIn(level: LinkLevel, letter: string): Message | string {
  const face = ownFace(level, letter);
  if (face !== undefined) return textOf(face);
  const isOtherSet = TILE_SETS.findIndex((name) => name === newerFields(level).tiles) > 0;
  return isOtherSet ? message("link.someFace") : faceName(letter);
}
