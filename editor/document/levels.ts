/** Comparing levels, and making one from another. */
import type { Level } from "../../game/core/level.ts";
import type { Proof } from "../../game/core/moves.ts";
import { firstCharacters } from "../../game/level/text/quoting.ts";
import { TEXT_LIMITS } from "../../game/level/schema/schema.ts";

export function withProof(level: Level, proof: Proof | undefined): Level {
  const { solution: _solution, ...bare } = level;
  return proof ? { ...bare, solution: proof } : bare;
}

/** Whether two versions of a level hold the same values. */
export function sameLevel(a: Level, b: Level): boolean {
  return (Object.keys({ ...a, ...b }) as (keyof Level)[]).every((field) =>
    a[field] === b[field] || JSON.stringify(a[field]) === JSON.stringify(b[field])
  );
}

export function differsInProofAtMost(a: Level, b: Level): boolean {
  return sameLevel(withProof(a, undefined), withProof(b, undefined));
}

/** A title with a mark such as "(copy)" after it, shortened to leave room for the mark. */
export function markedTitle(title: string, mark: string): string {
  const kept = firstCharacters(title, TEXT_LIMITS.title - mark.length - 1);
  return `${kept} ${mark}`.trim();
}
