/** Glass, switches and gates: solid and fixed, but changed by play. */
import { BLOCK, CHANNEL, fixedSize, STILL } from "./forms.ts";
import type { Box, Kind, Pair } from "./kind.ts";

type Block = Pick<Box, "w" | "h" | "angle">;

const fixture = { ...STILL, since: 2, role: "fixture" } as const;

export const glass: Kind<Block> = {
  ...fixture,
  ...BLOCK,
  name: "ricochet.glass",
  bullet: "passes",
  whenShot: "shatters",
  whenBlasted: "shatters",
  whenCrushed: "shatters",
};

export const trigger: Kind<{ channel: number }, unknown> = {
  ...fixture,
  ...fixedSize({ w: 0.6, h: 0.6 }),
  fields: { channel: CHANNEL },
  name: "ricochet.switch",
  bullet: "bounces",
  whenShot: "trips",
};

export const gate: Kind<Block & { channel: number; slide: Pair }, Block> = {
  ...fixture,
  ...BLOCK,
  fields: { ...BLOCK.fields, channel: CHANNEL, slide: { min: -256, max: 256, default: [0, 2] } },
  name: "ricochet.gate",
  seamless: true,
  bullet: "bounces",
};
