import { type Message, message } from "../core/message.ts";
import type { Label } from "../messages/catalogue.ts";
import type { Gravity } from "./board/gravity.ts";
import { ownFace, textOf } from "./faces.ts";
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

/** What a letter shows in a level: the author's own text, or else the name of its picture. */
export function faceNameIn(level: LinkLevel, letter: string): Message | string {
  const face = ownFace(level, letter);
  return face === undefined ? faceName(letter) : textOf(face);
}
