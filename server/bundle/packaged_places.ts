/** Takes the place of `server/places.ts` in the archive, where all code is in program/. */
import { fileURLToPath } from "node:url";

export const SCORE_WORKER: URL = new URL("./score_worker.js", import.meta.url);
export const VERDICT_WORKER: URL = new URL("./verdict_worker.js", import.meta.url);

export function siteFolder(): Promise<string> {
  return Promise.resolve(fileURLToPath(new URL("../site", import.meta.url)));
}
