/** Seeded randomness. Stored replays depend on these exact sequences: never change them. */

/** Gives the next number in [0, 1). */
export type Random = () => number;

export const MAX_SEED = 0xffff_ffff;

/** SplitMix with 32 bits of state. Each `stream` of one seed is a sequence of its own. */
export function seededRandom(seed: number, stream = 0): Random {
  let state = mix(mix(seed) ^ stream);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return mix(state) / 2 ** 32;
  };
}

function mix(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

/** A whole number from 0 up to, but not including, `count`. */
export function randomBelow(random: Random, count: number): number {
  return Math.floor(random() * count);
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = randomBelow(random, last + 1);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}
