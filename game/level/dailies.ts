/** The registry of daily levels. A page and the server each make a day's level from this. */
import type { LevelGenerator } from "../core/generator.ts";
import type { Level } from "../core/level.ts";
import { message, Refusal } from "../core/message.ts";
import type { Search } from "../core/search.ts";
import { dateOfDay } from "./days.ts";
import { entryFor, type GameName, loadGenerator } from "./games.ts";

export interface Daily {
  level: Level;
  /** The one seed that it is played with. */
  seed: number;
  /** In a game that deals, the version of the dealer. */
  dealer?: number;
}

/** One way of making a game's dailies, used from a date on. */
export interface Edition {
  from: string;
  make(day: number): Promise<Search<Daily>>;
}

/**
 * A date keeps its level for ever, so a released edition never changes. To change a daily, add an
 * edition from a date after the next release. When a generator gets a new version, point its old
 * edition at a copy of the old generator.
 */
const EDITIONS: Record<GameName, Edition[]> = {
  link: [{ from: "1970-01-01", make: stonesBoard(1) }, {
    from: "2027-02-01",
    make: stonesBoard(2),
  }],
  ricochet: [{ from: "1970-01-01", make: generatedBy(() => loadGenerator("ricochet"), 1) }],
  blocks: [{ from: "1970-01-01", make: generatedBy(() => loadGenerator("blocks"), 1) }],
};

/** By weekday, from Monday. */
const DIFFICULTIES = [1.5, 2, 2.4, 2.8, 3.2, 3.6, 4];
/** Day 0 was a Thursday. */
const FIRST_WEEKDAY = 3;

/** Starts making the level of a day, which counts from 1970-01-01. */
export function makeDaily(game: string, day: number): Promise<Search<Daily>> {
  const edition = entryFor(EDITIONS, game).findLast(({ from }) => from <= dateOfDay(day));
  if (!edition) throw new Refusal(message("app.noSuchPage"));
  return edition.make(day);
}

function stonesBoard(dealer: number): Edition["make"] {
  return async (day) => {
    const { dailyLevel } = await import("../link/daily.ts");
    return (function* () {
      yield 0;
      return { level: dailyLevel(day), seed: day, dealer };
    })();
  };
}

/** Everybody gets one level, so it is upright: a wide screen shows that well enough. */
function generatedBy(load: () => Promise<LevelGenerator>, version: number): Edition["make"] {
  return async (day) => {
    const generator = await load();
    if (generator.version !== version) {
      throw new Error(`These dailies need version ${version} of their generator.`);
    }
    const difficulty = DIFFICULTIES[(day + FIRST_WEEKDAY) % DIFFICULTIES.length];
    return (function* () {
      const level = yield* generator.generate({ seed: day, difficulty, upright: true });
      return { level, seed: level.solution!.seed };
    })();
  };
}
