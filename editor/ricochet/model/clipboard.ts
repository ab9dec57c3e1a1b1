/** Things on the clipboard, as JSON that any Linkshot can paste. */
import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { THING } from "../../../game/ricochet/level.ts";
import type { Thing } from "../../../game/ricochet/things/things.ts";

const CLIPPING = v.object({
  format: v.literal(1),
  ricochetObjects: v.pipe(v.array(THING), v.minLength(1)),
});

/** For the Paste button, since a browser may keep its own clipboard closed. */
export const lastCopied: Signal<Thing[]> = signal([]);

export function copyThings(things: Thing[]): string | undefined {
  if (things.length === 0) return;
  lastCopied.value = things;
  return JSON.stringify({ format: 1, ricochetObjects: things });
}

export function thingsIn(text: string): Thing[] | undefined {
  try {
    return v.parse(CLIPPING, JSON.parse(text)).ricochetObjects;
  } catch {
    return undefined;
  }
}
