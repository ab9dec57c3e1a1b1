import { join } from "node:path";
import { GAME_NAMES } from "../../game/level/games.ts";
import { namesIn } from "../files.ts";

/** The checkout's root folder. */
export const ROOT: string = join(import.meta.dirname!, "..", "..");

/** Files by their path, with forward slashes. */
export type Files = Map<string, Uint8Array>;

export function bytesOf(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

export function readSource(path: string): Promise<string> {
  return Deno.readTextFile(join(ROOT, path));
}

/** The folders of a game's packs, in playing order, as paths from the root. */
export async function packFolders(game: string): Promise<string[]> {
  return (await namesIn(join(ROOT, "levels")))
    .filter((name) => name.startsWith(`${game}-`))
    .sort(new Intl.Collator("en", { numeric: true }).compare)
    .map((name) => `levels/${name}`);
}

export async function allPackFolders(): Promise<string[]> {
  return (await Promise.all(GAME_NAMES.map(packFolders))).flat();
}
