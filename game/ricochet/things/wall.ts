import { BLOCK } from "./forms.ts";
import type { Kind } from "./kind.ts";

export const wall: Kind<{ w: number; h: number; angle: number }> = {
  ...BLOCK,
  name: "ricochet.wall",
  role: "wall",
  loose: false,
  upright: false,
  mass: () => Infinity,
  seamless: true,
  bullet: "bounces",
  whenShot: "unharmed",
  whenBlasted: "unharmed",
  whenCrushed: "unharmed",
};
