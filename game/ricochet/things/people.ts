/** The hero, bandits and hostages, who differ only in their part in the game. */
import { fixedSize } from "./forms.ts";
import type { Kind } from "./kind.ts";

export const SIDES = ["left", "right"] as const;

export type Side = typeof SIDES[number];

const PERSON = { w: 0.8, h: 1.8 } as const;

const person: Omit<Kind, "name" | "role"> = {
  ...fixedSize(PERSON),
  loose: true,
  upright: true,
  mass: () => 50,
  seamless: false,
  bullet: "passes",
  whenShot: "dies",
  whenBlasted: "dies",
  whenCrushed: "dies",
};

export const hero: Kind = { ...person, name: "ricochet.hero", role: "hero", loose: false };
export const bandit: Kind<{ shield?: Side }, unknown> = {
  ...person,
  fields: { shield: { options: SIDES, since: 2 } },
  name: "ricochet.bandit",
  role: "bandit",
};
export const hostage: Kind = { ...person, name: "ricochet.hostage", role: "hostage" };
