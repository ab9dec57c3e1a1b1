import { ammoOf, type Round } from "../../../game/ricochet/things/ammo.ts";
import type { RicochetLevel } from "../../../game/ricochet/things/things.ts";

type Load = Pick<RicochetLevel, "ammo" | "bullets">;

/** A level lists its rounds only if one is a grenade, since the list needs format 2. */
export function loadedWith(ammo: Round[]): Load {
  return { bullets: ammo.length, ammo: ammo.includes("grenade") ? ammo : undefined };
}

/** The first `count` rounds, made up with bullets. */
export function withShots(level: RicochetLevel, count: number): Load {
  const ammo = ammoOf(level);
  return loadedWith(Array.from({ length: count }, (_, shot) => ammo[shot] ?? "bullet"));
}
