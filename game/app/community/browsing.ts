/** What the library page is narrowed to. It is all in the address, so a list can be linked to. */
import { GAME_NAMES } from "../../level/games.ts";
import {
  type Filters,
  type ShelfName,
  type Sort,
  SORTS,
} from "../../library/community/community.ts";
import type { ListQuery } from "../../library/library.ts";
import { hrefs } from "../routes.ts";

/** Each drop-down's choices, by the names that they have in the address and in the catalogue. */
export const CHOICES = {
  verdict: {
    winnable: { verdict: "winnable" },
    unproven: { verdict: "unknown" },
    unwinnable: { verdict: "unwinnable" },
  },
  difficulty: {
    veryEasy: { maxDifficulty: 0.199 },
    easy: { minDifficulty: 0.2, maxDifficulty: 0.399 },
    medium: { minDifficulty: 0.4, maxDifficulty: 0.599 },
    hard: { minDifficulty: 0.6, maxDifficulty: 0.799 },
    veryHard: { minDifficulty: 0.8 },
  },
  reception: {
    unplayed: { maxPlays: 0 },
    muchPlayed: { minPlays: 10 },
    hasLikes: { minLikes: 1 },
    oftenCleared: { minClearRate: 0.75 },
    seldomCleared: { maxClearRate: 0.25 },
  },
} as const satisfies Record<string, Record<string, Filters>>;

export type Narrowing = keyof typeof CHOICES;
export const NARROWINGS = Object.keys(CHOICES) as Narrowing[];

/** An empty text narrows nothing. */
export interface Browsing extends Record<Narrowing | "game" | "q", string> {
  shelf: ShelfName;
  sort: Sort;
}

/** The list that the player last left for a game, so that the way back leads to the same place. */
export const browsed: { last?: { href: string; shown: number; scrollY: number } } = {};

/** `parts` follow `#/library/`. What they hold that is not known is passed over. */
export function browsingAt([shelf, game, options]: string[]): Browsing {
  const given = new URLSearchParams(options);
  const chosen = (name: string, choices: object): string =>
    Object.keys(choices).find((choice) => choice === given.get(name)) ?? "";
  return {
    shelf: shelf === "packs" ? shelf : "levels",
    game: GAME_NAMES.includes(game) ? game : "",
    q: given.get("q") ?? "",
    sort: (chosen("sort", SORTS) || "new") as Sort,
    verdict: chosen("verdict", CHOICES.verdict),
    difficulty: chosen("difficulty", CHOICES.difficulty),
    reception: chosen("reception", CHOICES.reception),
  };
}

export function hrefOf({ shelf, game, sort, ...narrowed }: Browsing): string {
  const given = Object.entries({ sort: sort === "new" ? "" : sort, ...narrowed });
  const options = new URLSearchParams(given.filter(([, value]) => value)).toString();
  return hrefs.library(shelf, game || "all") + (options && `/${encodeURIComponent(options)}`);
}

export function queryOf(browsing: Browsing): ListQuery {
  const { game, q, sort } = browsing;
  const filters = NARROWINGS.map((name) =>
    (CHOICES[name] as Record<string, Filters>)[browsing[name]]
  );
  return Object.assign({ game: game || undefined, q: q.trim() || undefined, sort }, ...filters);
}
