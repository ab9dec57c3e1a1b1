/** A page's way to the shipped levels. */
import type { Level } from "../core/level.ts";
import { fetchAsset } from "../ui/build_info.ts";
import { findShipped, type ShippedPack } from "./shipped_levels.ts";

export type { ShippedPack };

const assets = new Map<string, Promise<unknown>>();

export function loadShippedPacks(game: string): Promise<ShippedPack[]> {
  return fetchOnce(`${game}-packs`);
}

/** A shipped level with its proof, or nothing if `id` is not that of a shipped level. */
export function loadShippedLevel(id: string): Promise<Level | undefined> {
  return findShipped(id, fetchOnce);
}

function fetchOnce<T>(name: string): Promise<T> {
  if (!assets.has(name)) {
    const fetching = fetchAsset(name);
    assets.set(name, fetching);
    fetching.catch(() => assets.delete(name));
  }
  return assets.get(name) as Promise<T>;
}
