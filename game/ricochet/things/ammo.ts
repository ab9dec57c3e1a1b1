/** What the hero's gun is loaded with. */
import { fieldsSince } from "../../core/versions.ts";
import type { RicochetLevel, Round } from "./things.ts";

export type { Round };

export const ROUNDS = ["bullet", "grenade"] as const satisfies Round[];

/** The rounds of one attempt, in firing order. */
export function ammoOf(level: RicochetLevel): Round[] {
  return fieldsSince(2, level, level).ammo ?? Array<Round>(level.bullets).fill("bullet");
}

/** What the gun fires after `fired` shots; nothing once it is empty. */
export function nextRound(level: RicochetLevel, fired: number): Round | undefined {
  return ammoOf(level)[fired];
}
