import type { Level } from "../core/level.ts";
import { fingerprint } from "./text/fingerprint.ts";

/**
 * What a player's stars and best score are filed under: a few characters that change with the
 * level's playable content, and with nothing else. The first call loads the schemas.
 */
export async function levelKey(level: Level): Promise<string> {
  const { playableContent } = await import("./content.ts");
  return fingerprint(await playableContent(level));
}
