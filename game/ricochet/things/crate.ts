import { BLOCK } from "./forms.ts";
import type { Kind } from "./kind.ts";

const KG_PER_SQUARE_METRE = 30;

export const crate: Kind<{ w: number; h: number; angle: number }> = {
  ...BLOCK,
  name: "ricochet.crate",
  role: "prop",
  loose: true,
  upright: false,
  mass: (halfW, halfH) => KG_PER_SQUARE_METRE * 4 * halfW * halfH,
  seamless: true,
  bullet: "bounces",
  whenShot: "pushed",
  whenBlasted: "pushed",
  whenCrushed: "unharmed",
};
