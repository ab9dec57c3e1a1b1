/** Ropes, pins and portals, which take up no room: only a bullet meets them. */
import { degreesOf, direction, lengthOf } from "../physics/trig.ts";
import { ANGLE, CHANNEL, fixedSize, REACH, STILL } from "./forms.ts";
import type { Kind, Pair } from "./kind.ts";

const PORTAL_RADIUS = 0.6;

const fitting = { ...STILL, since: 2, role: "fitting", bullet: "passes" } as const;

/** Takes off the noise of a sine. */
const tidy = (metres: number): number => Math.round(metres * 1e6) / 1e6 + 0;

/** Its `x` and `y` are one end. Its box, a thin one from end to end, plays no part in the rules. */
export const rope: Kind<{ to: Pair }> = {
  ...fitting,
  fields: { to: { min: -REACH, max: REACH, required: true, default: [0, -2] } },
  outline: "box",
  boxOf: ({ x, y, to: [toX, toY] }) => ({
    x: (x + toX) / 2,
    y: (y + toY) / 2,
    w: lengthOf(toX - x, toY - y),
    h: 0.1,
    angle: degreesOf(toX - x, toY - y),
  }),
  fit({ x, y, w, angle }): { x: number; y: number; to: Pair } {
    const along = direction(angle);
    const [dx, dy] = [along.x * w / 2, along.y * w / 2];
    return { x: tidy(x - dx), y: tidy(y - dy), to: [tidy(x + dx), tidy(y + dy)] };
  },
  name: "ricochet.rope",
};

export const pin: Kind = {
  ...fitting,
  ...fixedSize({ w: 0.3, h: 0.3 }),
  outline: "disc",
  name: "ricochet.pin",
};

export const portal: Kind<{ angle: number; channel: number }, { angle: number }> = {
  ...fitting,
  fields: { angle: ANGLE, channel: CHANNEL },
  outline: "disc",
  boxOf: ({ x, y, angle }) => ({ x, y, w: PORTAL_RADIUS * 2, h: PORTAL_RADIUS * 2, angle }),
  fit: ({ x, y, angle }) => ({ x, y, angle }),
  name: "ricochet.portal",
};
