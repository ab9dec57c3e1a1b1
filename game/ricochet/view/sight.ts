/** The line that shows where the next round will go. */
import { GRENADE } from "../physics/bodies.ts";
import type { Scene } from "../physics/scene.ts";
import { nextRound } from "../things/ammo.ts";
import type { Waypoint } from "./art/pen.ts";
import { flightOf } from "./effects/tracers.ts";

/** Until it first bounces, a grenade flies as a slow, falling bullet would, but past any portal. */
export function sightOf(scene: Scene, aim: number, metres: number, impacts: number): Waypoint[] {
  const { room, fired } = scene;
  if (nextRound(room.level, fired) !== "grenade") return flightOf(scene, aim, metres, impacts);
  const level = { ...room.level, bulletGravity: true, bulletSpeed: GRENADE.speed };
  // The arc needs more length than a straight line does before its bend shows.
  return flightOf({ ...scene, room: { ...room, level, portals: [] } }, aim, metres * 1.5, 1);
}
