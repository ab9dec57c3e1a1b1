import { fixedSize } from "./forms.ts";
import type { Kind } from "./kind.ts";

const BARREL = { w: 0.9, h: 1.2 } as const;

export const barrel: Kind = {
  ...fixedSize(BARREL),
  name: "ricochet.barrel",
  role: "prop",
  loose: true,
  upright: false,
  mass: () => 50,
  seamless: false,
  bullet: "ends",
  whenShot: "explodes",
  whenBlasted: "lit",
  whenCrushed: "unharmed",
};
