/** A page's way to the shipped levels. */
import type { Level, Pack } from "../core/level.ts";
import { GAME_NAMES } from "../level/games.ts";
import { buildInfo, fetchAsset } from "../ui/page/build_info.ts";
import { type Language, language, loadWithLanguage } from "../ui/words/language.ts";
import type { ShippedPack, ShippedWords } from "./shipped_levels.ts";

export type { ShippedPack };

const assets = new Map<string, Promise<unknown>>();

/** A game's packs, which with their levels are in the page's language from now on. */
export function loadShippedPacks(game: string): Promise<ShippedPack[]> {
  loadWithLanguage(game, (next) => packsIn(game, next));
  return packsIn(game, language.peek());
}

async function packsIn(game: string, language: Language): Promise<ShippedPack[]> {
  const name = `${game}-words-${language}`;
  const [packs, words] = await Promise.all([
    fetchOnce<ShippedPack[]>(`${game}-packs`),
    name in buildInfo().assets ? fetchOnce<ShippedWords>(name) : undefined,
  ]);
  // In place, so that the screens that hold a pack or a level find its new words.
  function translate(item: Pick<Level, "translations">, id: string): void {
    if (words?.[id]) item.translations = { ...item.translations, [language]: words[id] };
  }
  for (const pack of packs) {
    translate(pack, pack.id);
    for (const { id, level } of pack.levels) translate(level, id);
  }
  return packs;
}

/** A shipped level with its proof, or nothing if `id` is not that of a shipped level. */
export async function loadShippedLevel(id: string): Promise<Level | undefined> {
  const game = GAME_NAMES.find((name) => id.startsWith(`${name}.`));
  const packs = game ? await loadShippedPacks(game) : [];
  for (const pack of packs) {
    const index = pack.levels.findIndex((entry) => entry.id === id);
    if (index >= 0) return (await loadWholePack(pack)).levels[index];
  }
}

export function loadWholePack(pack: ShippedPack): Promise<Pack> {
  return fetchOnce(pack.id);
}

function fetchOnce<T>(name: string): Promise<T> {
  if (!assets.has(name)) {
    const fetching = fetchAsset(name);
    assets.set(name, fetching);
    fetching.catch(() => assets.delete(name));
  }
  return assets.get(name) as Promise<T>;
}
