/** The packs, large levels and replay that the player has opened, kept so that their addresses last. */
import { signal } from "@preact/signals";
import { del, entries, get, set } from "idb-keyval";
import type { Level, Pack } from "../../core/level.ts";
import { message, Refusal } from "../../core/message.ts";
import type { Replay } from "../../core/replay.ts";
import { fingerprint } from "../../level/text/fingerprint.ts";
import { siteStore } from "../../ui/page/storage.ts";
import { storageFailed } from "../../ui/page/stored.ts";

const store = siteStore("linkshot-opened", "files");
const PACK = "pack.";
const REPLAY = "replay";
const LEVELS = "levels";
const LEVELS_KEPT = 10;

/** What was opened since the page loaded, so that it can be played even where storage is blocked. */
const held = new Map<string, unknown>();

/** Changes whenever a pack comes or goes. */
export const packsRevision = signal(0);

async function keep(key: string, value: unknown): Promise<void> {
  held.set(key, value);
  try {
    await set(key, value, store);
  } catch {
    storageFailed.value = true;
  }
}

async function recall<T>(key: string): Promise<T> {
  const value = held.get(key) ?? await get(key, store);
  if (!value) throw new Refusal(message("app.fileNotKept"));
  return value as T;
}

/** The same pack always gets the same id, so opening it again keeps its progress. */
export async function keepPack(pack: Pack): Promise<string> {
  const id = idOf(pack);
  await keep(PACK + id, pack);
  packsRevision.value++;
  return id;
}

export function recallPack(id: string): Promise<Pack> {
  return recall(PACK + id);
}

export async function forgetPack(id: string): Promise<void> {
  held.delete(PACK + id);
  await del(PACK + id, store);
  packsRevision.value++;
}

export async function openedPacks(): Promise<{ id: string; pack: Pack }[]> {
  let all = [...held];
  try {
    all = [...new Map([...await entries<string>(store), ...held])];
  } catch {
    // Blocked storage is reported when something is put in it.
  }
  return all.filter(([key]) => key.startsWith(PACK)).map(([key, pack]) => ({
    id: key.slice(PACK.length),
    pack: pack as Pack,
  }));
}

/** For a level too large to travel in its address. Only the latest few are kept. */
export async function keepLevel(level: Level): Promise<string> {
  const id = idOf(level);
  const others = (await keptLevels()).filter(([other]) => other !== id);
  await keep(LEVELS, [[id, level], ...others].slice(0, LEVELS_KEPT));
  return id;
}

export async function recallLevel(id: string): Promise<Level> {
  const level = new Map(await keptLevels()).get(id);
  if (!level) throw new Refusal(message("app.fileNotKept"));
  return level;
}

/** Another tab may have added to the stored ones since this one did. */
async function keptLevels(): Promise<[id: string, level: Level][]> {
  const lists = [await get(LEVELS, store).catch(() => {}), held.get(LEVELS)];
  return [...new Map<string, Level>(lists.flatMap((list) => list ?? []))];
}

/** Only the latest replay is kept: the player has the file. */
export async function keepReplay(replay: Replay): Promise<string> {
  await keep(REPLAY, replay);
  return idOf(replay);
}

export async function recallReplay(id: string): Promise<Replay> {
  const replay = await recall<Replay>(REPLAY);
  if (idOf(replay) !== id) throw new Refusal(message("app.fileNotKept"));
  return replay;
}

function idOf(value: Level | Pack | Replay): string {
  return fingerprint(JSON.stringify(value));
}
