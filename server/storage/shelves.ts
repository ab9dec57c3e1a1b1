/** The little in which a pack differs from a level, for any store. */
import { setImmediate } from "node:timers/promises";
import { hasErrors, type Level, type Pack } from "../../game/core/level.ts";
import { playableContent } from "../../game/level/content.ts";
import { loadFormat } from "../../game/level/games.ts";
import { readLevel, readPack } from "../../game/level/read.ts";
import type { SizeLimit } from "../../game/level/text/size.ts";
import { writeLevel, writePack } from "../../game/level/write.ts";
import type { Published, ShelfName } from "../../game/library/community/community.ts";
import type { LevelEntry } from "../../game/library/library.ts";
import { searchText } from "../../game/library/listing.ts";
import { digest } from "../digest.ts";

/** What one file on a shelf holds. */
export type Held = Level | Pack;

interface Kind<T extends Held = Held> {
  limit: SizeLimit;
  /** Throws a `Refusal` for anything else. */
  read(bytes: Uint8Array): Promise<T>;
  write(held: T): Promise<string>;
  levelsIn(held: T): Level[];
}

export const KINDS: Record<ShelfName, Kind> = {
  levels: {
    limit: "levelBytes",
    read: async (bytes) => (await readLevel(bytes)).level,
    write: writeLevel,
    levelsIn: (level) => [level],
  } satisfies Kind<Level>,
  packs: {
    limit: "packBytes",
    read: async (bytes) => (await readPack(bytes)).pack,
    write: writePack,
    levelsIn: (pack) => pack.levels,
  } satisfies Kind<Pack>,
};

/** One name for either: what an edit key is stored under. No id has a slash. */
export function subjectOf({ shelf, id }: Published): string {
  return shelf === "levels" ? id : `${shelf}/${id}`;
}

/** All that a listing takes from a file. */
export interface Description extends Published {
  entry: LevelEntry;
  search: string;
  /** A hash of its playable content, which its plays are filed under. */
  content: string;
  /** A hash of all that its verdict rests on: the content, and the proofs that came with it. */
  basis: string;
}

export async function describe(item: Published, held: Held, modified: Date): Promise<Description> {
  const levels = KINDS[item.shelf].levelsIn(held);
  const contents: string[] = [];
  let playable = levels.length > 0;
  for (const level of levels) {
    // A large pack must not hold up other requests.
    if (contents.length > 0) await setImmediate();
    contents.push(digest(await playableContent(level)));
    playable &&= !hasErrors((await loadFormat(level.game)).problems(level));
  }
  const games = [...new Set(levels.map(({ game }) => game))];
  const content = digest(...contents);
  return {
    ...item,
    entry: {
      id: item.id,
      game: games[0] ?? "",
      title: held.title,
      author: held.author,
      playable,
      modified: modified.toISOString(),
      ...item.shelf === "packs" && { games, levelCount: levels.length },
    },
    search: searchText(held),
    content,
    basis: digest(content, JSON.stringify(levels.map(({ solution }) => solution))),
  };
}
