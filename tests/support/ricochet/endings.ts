/** Seeded games in busy rooms, half of them full of contraptions. It runs in any engine, so that their endings can be compared. */
import { randomBelow, seededRandom } from "../../../game/core/random.ts";
import type { Replay } from "../../../game/core/replay.ts";
import type { RicochetAction, RicochetLevel } from "../../../game/ricochet/things/things.ts";
import { contraptionRoom } from "./contraptions.ts";
import { ball, bandit, barrel, crate, ending, hero, room, shot, wall } from "./rooms.ts";

const OBJECTS = [
  hero(2),
  ...[0, 1, 2, 3].map((floor) => crate(10, floor + 0.5)),
  barrel(12.5),
  crate(15, 2.5, 0.3, 5),
  bandit(18),
  wall(21, 8, 7, 0.5, 17),
  wall(25.5, 9, 2.5, 0.5),
  wall(27.75, 9, 2, 0.5),
  ball(25.2, 9.95, 0.7),
  crate(27, 9.75),
  crate(22, 14, 2, 0.6, 33),
  bandit(24),
  barrel(28),
  bandit(30),
];

/** The three shots come close together, so that all are fired while things still move. */
export function busyReplay(seed: number): Replay<RicochetLevel, RicochetAction> {
  const random = seededRandom(seed);
  const level = room(OBJECTS, { bulletGravity: seed % 3 === 0, bounces: 8 });
  const moves = [0, 1, 2].map((turn) => shot(randomBelow(random, 6000) / 100 - 8, turn * 150));
  return { format: 1, level, seed, moves };
}

/** Its shots go at the portal, a switch and the rest, and one of them is a grenade. */
function contraptionReplay(seed: number): Replay<RicochetLevel, RicochetAction> {
  const random = seededRandom(seed);
  const level = contraptionRoom(seed);
  const moves = [1000, 6000, 8000, 5000].map((spread, turn) =>
    shot(randomBelow(random, spread) / 100 - 3, turn * 150)
  );
  return { format: 2, level, seed, moves };
}

/** Each game's whole final state. JSON writes a double so that every bit of it is kept. */
export function busyEndings(count: number): string[] {
  return Array.from({ length: count }, (_, seed) => {
    const { level, moves } = seed % 2 ? contraptionReplay(seed) : busyReplay(seed);
    const { scene, shots, time, score, outcome } = ending(level, ...moves);
    return JSON.stringify([scene.bodies, scene.ropes, shots, time, score, outcome]);
  });
}
