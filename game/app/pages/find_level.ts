/** Turns an address into the level that it names, and that level's place among others. */
import type { Level, Pack } from "../../core/level.ts";
import { message, Refusal } from "../../core/message.ts";
import { GAME_NAMES, loadFormat } from "../../level/games.ts";
import { library } from "../../library/current.ts";
import { loadShippedPacks } from "../../library/shipped.ts";
import { dayNumber } from "./daily.ts";
import { recallPack } from "../files/opened_files.ts";
import { hrefs } from "../routes.ts";
import { loadView } from "../views.ts";

export interface Found {
  level: Level;
  href: string;
  /** Of a level that has a score table. */
  id?: string;
  place?: { pack: Omit<Pack, "levels">; number: number; count: number };
  /** The addresses of the next level, of the list that this one is in, and of it in the editor. */
  next?: string;
  list: string;
  edit?: string;
  /** Of a daily level. */
  date?: string;
  seed?: number;
  coach?: boolean;
}

/** A shipped or saved level. */
export async function findById(id: string): Promise<Found> {
  const known = { id, href: hrefs.level(id), edit: hrefs.editor("level", id) };
  const game = GAME_NAMES.find((name) => id.startsWith(`${name}.`));
  const packs = game ? await loadShippedPacks(game) : [];
  const shipped = packs.flatMap((pack) =>
    pack.levels.map((entry, index) => ({
      ...entry,
      place: { pack, number: index + 1, count: pack.levels.length },
    }))
  );
  const index = shipped.findIndex((entry) => entry.id === id);
  if (index < 0) {
    const level = await playable((await library().load(id)).level);
    return { ...known, level, list: hrefs.home(level.game) };
  }
  const { level, place } = shipped[index];
  const next = shipped[index + 1] && hrefs.level(shipped[index + 1].id);
  return { ...known, level, place, next, list: hrefs.home(game), coach: index === 0 };
}

export async function findShared(payload: string): Promise<Found> {
  const { decodeShare } = await import("../../level/share.ts");
  const level = await playable(await decodeShare(payload));
  const edit = hrefs.editor("shared", payload);
  return { level, href: hrefs.shared(payload), list: hrefs.home(level.game), edit };
}

export async function findDaily(game: string, date: string): Promise<Found> {
  const day = dayNumber(date);
  const view = GAME_NAMES.includes(game) ? await loadView(game) : undefined;
  if (day === undefined || !view?.daily) throw new Refusal(message("app.noSuchPage"));
  return {
    level: view.daily(day),
    date,
    seed: day,
    href: hrefs.daily(game, date),
    list: hrefs.home(game),
  };
}

/** `number` counts from 1. */
export async function findInPack(packId: string, number: number): Promise<Found> {
  const pack = await recallPack(packId);
  const count = pack.levels.length;
  if (!pack.levels[number - 1]) throw new Refusal(message("app.noSuchPage"));
  return {
    level: await playable(pack.levels[number - 1]),
    href: hrefs.packLevel(packId, number - 1),
    place: { pack, number, count },
    next: number < count ? hrefs.packLevel(packId, number) : undefined,
    list: hrefs.pack(packId),
  };
}

async function playable(level: Level): Promise<Level> {
  const error = (await loadFormat(level.game)).problems(level).find(({ severity }) =>
    severity === "error"
  );
  if (error) {
    throw new Refusal(
      message("app.unfinishedLevel", { title: level.title, problem: error.message }),
    );
  }
  return level;
}
