import { loadShippedPacks, type ShippedPack } from "../../library/shipped.ts";
import type { ShippedLevel } from "../../library/shipped_levels.ts";

/** The build gives each level its `levelKey`, so that listing or playing one loads no schemas. */
export type KeyedPack = Omit<ShippedPack, "levels"> & {
  levels: (ShippedLevel & { key: string })[];
};

export function loadKeyedPacks(game: string): Promise<KeyedPack[]> {
  return loadShippedPacks(game) as Promise<KeyedPack[]>;
}
