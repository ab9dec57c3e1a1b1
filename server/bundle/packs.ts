/** Turns the folders under levels/ into the assets that `game/library/shipped.ts` reads. */
import { basename } from "node:path";
import type { Level, Pack } from "../../game/core/level.ts";
import { Refusal } from "../../game/core/message.ts";
import { highestFormat } from "../../game/core/versions.ts";
import { inEnglish } from "../../game/level/english.ts";
import { GAME_NAMES, loadFormat } from "../../game/level/games.ts";
import { levelKey } from "../../game/level/level_key.ts";
import { readLevel } from "../../game/level/read.ts";
import type { ShippedLevel, ShippedPack, ShippedWords } from "../../game/library/shipped_levels.ts";
import { packFolders, readSource } from "./project.ts";

type PackFile = Partial<Omit<Pack, "levels">> & { levels: string[] };

type Assets = Record<string, ShippedPack[] | Pack | ShippedWords>;

/** All that a list needs of a level, until it draws its picture. */
const OUTLINE = ["game", "title", "size"];
/** A level with one of these may hold pictures, which every visitor would have to load. */
const OWN_FACES = ["faces", "pairs"];

export async function packAssets(): Promise<Assets> {
  const assets: Assets = {};
  for (const game of GAME_NAMES) {
    const packs = await Promise.all((await packFolders(game)).map(readPack));
    const ids = packs.flatMap((pack) => pack.levels.map(({ id }) => id));
    const twice = ids.find((id, index) => ids.indexOf(id) < index);
    if (twice) throw new Error(`Two shipped levels have the id ${twice}.`);
    for (const pack of packs) assets[pack.id] = wholePack(pack);
    Object.assign(assets, await indexAssets(game, packs));
  }
  return assets;
}

function wholePack({ id: _id, ...pack }: ShippedPack): Pack {
  const levels = pack.levels.map(({ level }) => level);
  return { ...pack, format: highestFormat(levels.map(({ format }) => format)), levels };
}

/**
 * What every visitor loads, so it must grow slowly. It holds the levels that a first visit shows:
 * those of the first pack, and each pack's cover. The others are abridged.
 */
async function indexAssets(game: string, packs: ShippedPack[]): Promise<Assets> {
  const { hintsFromProof } = await loadFormat(game);
  const leftOut = hintsFromProof ? ["translations"] : ["translations", "solution"];
  const words: Record<string, ShippedWords> = {};

  function addWords(id: string, translations: Level["translations"] = {}, onlyTitle = false): void {
    for (const [language, wording] of Object.entries(translations)) {
      const { title } = wording;
      (words[`${game}-words-${language}`] ??= {})[id] = onlyTitle ? { title } : wording;
    }
  }

  function entryOf({ id, key, level }: ShippedLevel, isShownFirst: boolean): ShippedLevel {
    const abridged = !isShownFirst || OWN_FACES.some((name) => name in level) || undefined;
    addWords(id, level.translations, abridged);
    const fields = Object.entries(level)
      .filter(([name]) => abridged ? OUTLINE.includes(name) : !leftOut.includes(name));
    return { id, key, level: Object.fromEntries(fields) as Level, abridged };
  }

  const index = packs.map(({ translations, ...pack }, at) => {
    addWords(pack.id, translations);
    return {
      ...pack,
      levels: pack.levels.map((it, place) => entryOf(it, at === 0 || place === 0)),
    };
  });
  return { [`${game}-packs`]: index, ...words };
}

async function readPack(folder: string): Promise<ShippedPack> {
  const pack: PackFile = JSON.parse(await readSource(`${folder}/pack.json`));
  const levels = await Promise.all(pack.levels.map(async (name) => {
    const level = await readShippedLevel(`${folder}/${name}`);
    // With the key at hand, a page that lists or plays the level loads no schemas.
    return { id: `${level.game}.${basename(name, ".json")}`, key: await levelKey(level), level };
  }));
  const id = basename(folder);
  return { format: 1, title: id, author: "", description: "", ...pack, id, levels };
}

async function readShippedLevel(path: string): Promise<Level> {
  try {
    return (await readLevel(await readSource(path))).level;
  } catch (error) {
    throw error instanceof Refusal ? new Error(`${path}: ${inEnglish(error.reason)}`) : error;
  }
}
