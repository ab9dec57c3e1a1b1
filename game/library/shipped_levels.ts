/** The levels that come with Linkshot, as the build stores them for pages and server alike. */
import type { Level, Pack } from "../core/level.ts";
import type { Proof } from "../core/replay.ts";
import { GAME_NAMES } from "../level/games.ts";

/** An entry of the asset `<game>-packs`. Its levels have their defaults, but no proofs. */
export type ShippedPack = Omit<Pack, "levels"> & {
  id: string;
  levels: { id: string; level: Level }[];
};

/** The asset `<game>-proofs`, by level id. */
export type ShippedProofs = Record<string, Proof>;

export type ReadAsset = <T>(name: string) => Promise<T>;

/** A shipped level with its proof, or nothing if `id` is not that of a shipped level. */
export async function findShipped(id: string, read: ReadAsset): Promise<Level | undefined> {
  const game = GAME_NAMES.find((name) => id.startsWith(`${name}.`));
  if (!game) return undefined;
  const packs = await read<ShippedPack[]>(`${game}-packs`);
  const level = packs.flatMap((pack) => pack.levels).find((entry) => entry.id === id)?.level;
  if (!level) return undefined;
  const solution = (await read<ShippedProofs>(`${game}-proofs`))[id];
  return solution ? { ...level, solution } : level;
}
