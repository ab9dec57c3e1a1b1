/** Turns the folders under levels/ into the assets that `game/library/shipped.ts` reads. */
import { basename } from "node:path";
import type { Level, Pack } from "../../game/core/level.ts";
import { Refusal } from "../../game/core/message.ts";
import { inEnglish } from "../../game/level/english.ts";
import { GAME_NAMES, loadFormat } from "../../game/level/games.ts";
import { levelKey } from "../../game/level/level_key.ts";
import { readLevel } from "../../game/level/read.ts";
import type { ShippedPack, ShippedRest, ShippedWords } from "../../game/library/shipped_levels.ts";
import { packFolders, readSource } from "./project.ts";

type PackFile = Partial<Omit<Pack, "levels">> & { levels: string[] };

type Assets = Record<string, ShippedPack[] | ShippedRest | ShippedWords>;

/** These outweigh all else in a level and are seldom needed, so they are an asset of their own. */
const BULKY = ["translations", "solution", "faces", "pairs"];
/** The bulky fields that a level cannot be drawn without. */
const DRAWN = ["faces", "pairs"];

export async function packAssets(): Promise<Assets> {
  const assets: Assets = {};
  for (const game of GAME_NAMES) {
    const packs = await Promise.all((await packFolders(game)).map(readPack));
    const { hintsFromProof } = await loadFormat(game);
    const bulky = BULKY.filter((key) => key !== "solution" || !hintsFromProof);
    const rest: ShippedRest = {};
    const ids = new Set<string>();
    for (const entry of packs.flatMap((pack) => pack.levels)) {
      if (ids.has(entry.id)) throw new Error(`Two shipped levels have the id ${entry.id}.`);
      ids.add(entry.id);
      const fields = Object.entries(entry.level);
      rest[entry.id] = Object.fromEntries(fields.filter(([key]) => bulky.includes(key)));
      entry.level = Object.fromEntries(fields.filter(([key]) => !bulky.includes(key))) as Level;
      if (DRAWN.some((key) => key in rest[entry.id])) entry.abridged = true;
    }
    assets[`${game}-packs`] = packs;
    assets[`${game}-rest`] = rest;
    Object.assign(assets, wordAssets(game, rest));
  }
  return assets;
}

function wordAssets(game: string, rest: ShippedRest): Record<string, ShippedWords> {
  const assets: Record<string, ShippedWords> = {};
  for (const [id, { translations = {} }] of Object.entries(rest)) {
    for (const [language, wording] of Object.entries(translations)) {
      (assets[`${game}-words-${language}`] ??= {})[id] = wording;
    }
  }
  return assets;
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
