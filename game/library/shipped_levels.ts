/** The levels that come with Linkshot, as the build stores them for pages and server alike. */
import type { Level, Pack } from "../core/level.ts";
import type { Proof } from "../core/moves.ts";

export interface ShippedLevel {
  id: string;
  /** With its defaults, but without its proof. */
  level: Level;
}

/** An entry of the asset `<game>-packs`. */
export type ShippedPack = Omit<Pack, "levels"> & { id: string; levels: ShippedLevel[] };

/** The asset `<game>-proofs`, by level id. */
export type ShippedProofs = Record<string, Proof>;

export function withProof({ id, level }: ShippedLevel, proofs: ShippedProofs): Level {
  return proofs[id] ? { ...level, solution: proofs[id] } : level;
}
