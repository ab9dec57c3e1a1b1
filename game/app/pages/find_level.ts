/** Turns an address into the level that it names, and that level's place among others. */
import type { ComponentChildren } from "preact";
import { firstError, type Level, type Pack } from "../../core/level.ts";
import { message, Refusal } from "../../core/message.ts";
import type { Setup } from "../../core/moves.ts";
import type { Run } from "../../core/run.ts";
import { GAME_NAMES, loadFormat } from "../../level/games.ts";
import { levelKey } from "../../level/level_key.ts";
import { library } from "../../library/current.ts";
import { wordingOf } from "../../ui/words/language.ts";
import { inScreenOrder } from "./pack_order.ts";
import { recallLevel, recallPack } from "../files/opened_files.ts";
import type { PlayerProps } from "../player/player_props.ts";
import type { Listed } from "../progress/due_level.ts";
import { loadShippedLevel, loadShippedPacks } from "../../library/shipped.ts";
import { hrefs, type PackRoute } from "../routes.ts";
import { loadView } from "../views.ts";

export interface Found extends Listed {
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
  dealer?: number;
  /** Of a game that must start just as someone else's did. It is never relaxed. */
  setup?: Setup;
  /** What this page adds to the player, or changes in it. */
  extras?: Partial<PlayerProps>;
  /** More for the start dialog. */
  about?: ComponentChildren;
  /** Hears of each finished game that was not relaxed. */
  onFinish?(run: Run): void;
  /** Whether the editor can find it by its address. */
  remixable?: boolean;
  shipped?: boolean;
  coach?: boolean;
}

/** A shipped or saved level. */
export async function findById(id: string): Promise<Found> {
  const known = { id, href: hrefs.level(id), remixable: true };
  const game = GAME_NAMES.find((name) => id.startsWith(`${name}.`));
  const packs = game
    ? inScreenOrder(...await Promise.all([loadShippedPacks(game), loadView(game)]))
    : [];
  const shipped = packs.flatMap((pack) =>
    pack.levels.map((entry, index) => ({
      ...entry,
      place: { pack, number: index + 1, count: pack.levels.length },
    }))
  );
  const index = shipped.findIndex((entry) => entry.id === id);
  if (index < 0) {
    const [{ level }, isOurs, additions] = await Promise.all([
      library().load(id),
      library().canEdit(id).catch(() => false),
      // The level can be played without its likes and counts.
      import("../community/playing.tsx").then((it) => it.additionsFor({ shelf: "levels", id }))
        .catch(() => ({})),
    ]);
    const edit = isOurs ? hrefs.editor("level", id) : undefined;
    return { ...known, ...await playable(level), edit, list: hrefs.home(level.game), ...additions };
  }
  const { abridged, key, place } = shipped[index];
  const level = abridged ? (await loadShippedLevel(id))! : shipped[index].level;
  const next = shipped[index + 1] && hrefs.level(shipped[index + 1].id);
  return {
    ...known,
    level,
    key,
    place,
    next,
    list: hrefs.home(game),
    shipped: true,
    coach: index === 0,
  };
}

export async function findShared(payload: string): Promise<Found> {
  const { decodeShare } = await import("../../level/share.ts");
  return findUnsaved(await decodeShare(payload), "shared", payload);
}

/** A level that was too large for its address. */
export async function findOpened(id: string): Promise<Found> {
  return findUnsaved(await recallLevel(id), "opened", id);
}

/** The player and the editor have the same route to such a level. */
async function findUnsaved(level: Level, route: "shared" | "opened", name: string): Promise<Found> {
  return {
    ...await playable(level),
    href: hrefs[route](name),
    list: hrefs.home(level.game),
    edit: hrefs.editor(route, name),
    remixable: true,
  };
}

export async function findInPack(packId: string, number: number): Promise<Found> {
  return { ...await inPack(await recallPack(packId), packId, number), remixable: true };
}

/** `number` counts from 1. */
export async function inPack(
  pack: Pack,
  packId: string,
  number: number,
  kind: PackRoute = "pack",
): Promise<Found> {
  const count = pack.levels.length;
  if (!pack.levels[number - 1]) throw new Refusal(message("app.noSuchPage"));
  return {
    ...await playable(pack.levels[number - 1]),
    href: hrefs.packLevel(packId, number - 1, kind),
    place: { pack, number, count },
    next: number < count ? hrefs.packLevel(packId, number, kind) : undefined,
    list: hrefs[kind](packId),
  };
}

/** Refuses a level that has errors. */
export async function playable(level: Level): Promise<Pick<Found, "level" | "key">> {
  const problem = firstError((await loadFormat(level.game)).problems(level));
  if (problem) {
    throw new Refusal(message("app.unfinishedLevel", { title: wordingOf(level).title, problem }));
  }
  return { level, key: await levelKey(level) };
}
