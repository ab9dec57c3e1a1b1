/** Ready-made machines. Each stands still until it is shot. */
import { rope, type Thing } from "../../../game/ricochet/things/things.ts";
import { crate, wall } from "./parts.ts";

export const PIECES = {
  /** A shot at the ball swings it, and one at the rope drops it. */
  pendulum: [
    wall(1, 4.75, 2, 0.5),
    { type: "ball", x: 1, y: 0.6, r: 0.6 },
    rope(1, 4.5, 1, 0.6),
  ],
  /** The ball drops on one end, and the other end throws the crate. */
  seeSaw: [
    wall(2.5, 0.375, 0.25, 0.75),
    wall(4.75, 0.5, 0.5, 1),
    wall(0.5, 6.25, 1, 0.5),
    crate(2.5, 1.125, 5, 0.25),
    crate(4.5, 1.625, 0.75, 0.75),
    { type: "ball", x: 0.5, y: 4.25, r: 0.6 },
    { type: "pin", x: 2.5, y: 1.125 },
    rope(0.5, 6, 0.5, 4.25),
  ],
  /** The plank falls across to the far bank. */
  drawbridge: [
    wall(0.5, 0.375, 1, 0.75),
    wall(5, 0.375, 1, 0.75),
    wall(0.25, 4.75, 0.5, 0.5),
    crate(2.2, 2.645, 4, 0.25, 60),
    { type: "pin", x: 1.25, y: 1 },
    rope(0.25, 4.75, 3.125, 4.247),
  ],
  lift: [
    { type: "switch", x: 0.3, y: 1.5, channel: 1 },
    { type: "gate", x: 2.5, y: 0.125, w: 2, h: 0.25, angle: 0, channel: 1, slide: [0, 3] },
    crate(2.5, 0.75),
  ],
  /** The flap swings down and lets the crate through. */
  trapdoor: [
    wall(0.375, 0.125, 0.75, 0.25),
    wall(4.125, 0.125, 0.75, 0.25),
    wall(3.375, 3, 0.75, 0.5),
    crate(2.25, 0.125, 2.5, 0.25),
    crate(2.25, 0.75),
    { type: "pin", x: 1.125, y: 0.125 },
    rope(3.375, 2.75, 3.375, 0.125),
  ],
} satisfies Record<string, Thing[]>;
