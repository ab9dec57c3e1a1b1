import { type Message, message } from "../core/message.ts";
import type { Label } from "../messages/catalogue.ts";
import type { Gravity } from "./board/gravity.ts";

export function gravityName(gravity: Gravity): Message {
  return message(`link.gravity-${gravity}`);
}

export function gravityTrait(gravity: Gravity): Message {
  return message("link.gravityIs", { gravity: gravityName(gravity) });
}

/** The name of the picture on a face, given its letter. */
export function faceName(face: string): Message {
  return { key: `link.face${face}` as Label };
}
