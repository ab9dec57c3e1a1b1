import { LENGTH } from "./forms.ts";
import type { Kind } from "./kind.ts";

const KG_PER_SQUARE_METRE = 70;

export const ball: Kind<{ r: number }> = {
  fields: { r: { ...LENGTH, default: 0.5 } },
  outline: "disc",
  boxOf: ({ x, y, r }) => ({ x, y, w: r * 2, h: r * 2, angle: 0 }),
  fit: ({ x, y, w, h }) => ({ x, y, r: (w + h) / 4 }),
  name: "ricochet.ball",
  role: "prop",
  loose: true,
  upright: false,
  mass: (radius) => KG_PER_SQUARE_METRE * Math.PI * radius * radius,
  // Damping alone would never bring it to a stop.
  rolling: { restitution: 0.3, damping: 0.8, resistance: 0.3 },
  seamless: false,
  bullet: "bounces",
  whenShot: "pushed",
  whenBlasted: "pushed",
  whenCrushed: "unharmed",
};
