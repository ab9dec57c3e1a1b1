/** Which faces match: like with like, or the two sides of a level's `pairs`. */
import { DEALT, FACES, MAX_PAIRS, WALL } from "./marks.ts";

/** Two cell values match where the `kind` of one is what the other `wants`. */
export interface Matching {
  /** Whether a tile matches its partner, and not its like. */
  paired: boolean;
  /** By value, the first value that can stand in for it. */
  kind: Uint8Array;
  wants: Uint8Array;
}

/** What an empty cell or a wall wants. */
const NOTHING = 255;

export const LIKE_WITH_LIKE: Matching = matchingOf();

/** `firstOfKind` gives, for each pair, the index of the first pair that is of one kind with it. */
export function matchingOf(firstOfKind?: readonly number[]): Matching {
  const kind = Uint8Array.from({ length: WALL + 1 }, (_, value) => value);
  firstOfKind?.forEach((first, index) => {
    kind[1 + index] = 1 + first;
    kind[1 + index + MAX_PAIRS] = 1 + first + MAX_PAIRS;
  });
  const paired = firstOfKind !== undefined;
  const wants = kind.map((_, value) =>
    value === 0 || value === WALL ? NOTHING : kind[partnerOf({ paired }, value)]
  );
  return { paired, kind, wants };
}

export function matches({ kind, wants }: Matching, one: number, other: number): boolean {
  return wants[one] === kind[other];
}

/** Whether two faces are opposite sides of different pairs. */
export function isMiss(matching: Matching, one: number, other: number): boolean {
  return matching.paired && isFirstSide(one) !== isFirstSide(other) &&
    !matches(matching, one, other);
}

/** The face that is dealt together with a face: itself, or the other side of its pair. */
export function partnerOf({ paired }: Pick<Matching, "paired">, value: number): number {
  if (!paired || value === DEALT) return value;
  return isFirstSide(value) ? value + MAX_PAIRS : value - MAX_PAIRS;
}

export function isFirstSide(value: number): boolean {
  return value <= MAX_PAIRS;
}

/** One number for all the faces that can take part in each other's matches. */
export function familyOf({ kind, wants }: Matching, value: number): number {
  return Math.min(kind[value], wants[value]);
}

/** The faces that must be added so that all pair up. `counts` has the number of each face. */
export function missingPartners(matching: Matching, counts: readonly number[]): number[] {
  const missing: number[] = [];
  if (!matching.paired) {
    for (let face = 1; face <= FACES.length; face++) if (counts[face] % 2 === 1) missing.push(face);
    return missing;
  }
  const { kind, wants } = matching;
  const ofKind = counts.map(() => 0);
  for (let face = 1; face <= FACES.length; face++) ofKind[kind[face]] += counts[face];
  for (let face = 1; face <= FACES.length; face++) {
    const partner = partnerOf(matching, face);
    const lacking = Math.min(
      counts[face] - counts[partner],
      ofKind[kind[face]] - ofKind[wants[face]],
    );
    for (let added = 0; added < lacking; added++) {
      missing.push(partner);
      ofKind[wants[face]]++;
    }
  }
  return missing;
}
