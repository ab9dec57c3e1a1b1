/** A page's way to the shipped levels. */
import type { Level } from "../core/level.ts";
import { GAME_NAMES } from "../level/games.ts";
import { fetchAsset } from "../ui/page/build_info.ts";
import { type ShippedPack, wholeLevel } from "./shipped_levels.ts";

export type { ShippedPack };

const assets = new Map<string, Promise<unknown>>();

export function loadShippedPacks(game: string): Promise<ShippedPack[]> {
  return fetchOnce(`${game}-packs`);
}

/** A shipped level with its proof, or nothing if `id` is not that of a shipped level. */
export async function loadShippedLevel(id: string): Promise<Level | undefined> {
  const game = GAME_NAMES.find((name) => id.startsWith(`${name}.`));
  const packs = game ? await loadShippedPacks(game) : [];
  const entry = packs.flatMap((pack) => pack.levels).find((entry) => entry.id === id);
  return entry && wholeLevel(entry, await fetchOnce(`${game}-rest`));
}

function fetchOnce<T>(name: string): Promise<T> {
  if (!assets.has(name)) {
    const fetching = fetchAsset(name);
    assets.set(name, fetching);
    fetching.catch(() => assets.delete(name));
  }
  return assets.get(name) as Promise<T>;
}
