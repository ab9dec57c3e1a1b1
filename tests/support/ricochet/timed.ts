/** Rooms that only a shot at the right moment wins. */
import { button, gate, rope, sandbag, shielded, workshop } from "./contraptions.ts";
import { ball, bandit, barrel, hero, wall } from "./rooms.ts";

/** The switch lifts one gate from the doorway, and sends another down to shut it for good. */
export const SHUTTER = workshop([
  hero(4),
  button(1, 1.4),
  sandbag(12, 10.2, 0.5, 15.6),
  gate(11.4, 1.2, 0.4, 2.4, [0, 3]),
  gate(12.6, 9.2, 0.4, 2.4, [0, -8]),
  bandit(15),
], { par: 2, bullets: 2 });

/** One cut sets the ball swinging. The second must let it go as it flies toward the pit. */
export const SLING = workshop([
  hero(2),
  rope(14, 14, 8.4, 11.2),
  rope(5, 11, 7.6, 11),
  ball(8, 11, 0.6),
  sandbag(17.5, 2, 0.4, 4),
  shielded(19.4, "left"),
  sandbag(21.3, 3, 0.4, 6),
], { par: 2, bullets: 2 });

/** A barrel falls past a bandit's shelf, and is out of range by the time it lands. */
export const FALLING_KEG = workshop([
  hero(2),
  barrel(10, 17),
  wall(12.5, 7.8, 2, 0.4),
  shielded(12.5, "left", 8.9),
], { bullets: 1 });
