import { seededRandom, shuffled } from "../../core/random.ts";
import { type Kind, KINDS } from "./pieces.ts";
import type { BlocksLevel } from "../types.ts";

/** The piece at each place in the order, from 0; nothing past the end of a fixed supply. */
export type Supply = (index: number) => Kind | undefined;

const BAG_STREAM = 1;

export function supplyOf({ pieces }: BlocksLevel, seed: number): Supply {
  if (pieces) return (index) => pieces[index] as Kind | undefined;
  const random = seededRandom(seed, BAG_STREAM);
  const dealt: Kind[] = [];
  return (index) => {
    while (dealt.length <= index) dealt.push(...shuffled(random, KINDS));
    return dealt[index];
  };
}
