import type { Pack } from "../../game/core/level.ts";
import { GAME_NAMES } from "../../game/level/games.ts";
import type { ShippedPack } from "../../game/library/shipped_levels.ts";
import type { Site } from "../site.ts";
import { type Served, versionOf } from "../storage/storage.ts";

/** The shipped levels by id, read from the very assets that the pages play. */
export function shippedLevels(site: Site): Map<string, Served> {
  const packs = GAME_NAMES.flatMap((game) => readAsset<ShippedPack[]>(site, `${game}-packs`));
  return new Map(
    packs.flatMap((pack) =>
      readAsset<Pack>(site, pack.id).levels.map((level, index) => {
        const json = JSON.stringify(level);
        return [pack.levels[index].id, { json, version: versionOf(json) }] as const;
      })
    ),
  );
}

function readAsset<T>({ files }: Site, name: string): T {
  const path = files.keys().find((it) => it.replace(/-\w+\.json$/, "") === `assets/${name}`);
  return JSON.parse(new TextDecoder().decode(files.get(path!)));
}
