import { GAME_NAMES } from "../../game/level/games.ts";
import {
  type ShippedPack,
  type ShippedRest,
  wholeLevel,
} from "../../game/library/shipped_levels.ts";
import type { Site } from "../site.ts";
import { type Served, versionOf } from "../storage/storage.ts";

/** The shipped levels by id, read from the very assets that the pages play. */
export function shippedLevels(site: Site): Map<string, Served> {
  return new Map(GAME_NAMES.flatMap((game) => {
    const rest = readAsset<ShippedRest>(site, `${game}-rest`);
    return readAsset<ShippedPack[]>(site, `${game}-packs`)
      .flatMap((pack) => pack.levels)
      .map((entry) => {
        const json = JSON.stringify(wholeLevel(entry, rest));
        return [entry.id, { json, version: versionOf(json) }] as const;
      });
  }));
}

function readAsset<T>({ files }: Site, name: string): T {
  const path = files.keys().find((it) => it.startsWith(`assets/${name}-`) && it.endsWith(".json"));
  return JSON.parse(new TextDecoder().decode(files.get(path!)));
}
