/** What a server knows of its levels and packs beyond their files: verdicts, plays, likes, reports. */
import type { Verdict } from "../../core/solver.ts";
import type { Outcome } from "../../core/state.ts";

/** The two kinds of thing that can be published. Each name is also its path in the API. */
export const SHELVES = ["levels", "packs"] as const;
export type ShelfName = typeof SHELVES[number];

/** One saved level or pack. */
export interface Published {
  shelf: ShelfName;
  id: string;
}

/** What the server's own solver found. */
export interface Rating {
  /** `null` until it is assessed, and for what has errors or is endless. */
  verdict: Verdict | null;
  /** From 0 to 1; `null` where nothing was measured. */
  difficulty: number | null;
}

export interface Counts {
  /** Finished games of the present playable content, and how many of them were won. */
  plays: number;
  wins: number;
  likes: number;
}

/** What a server adds to an entry of a list. */
export interface Stats extends Rating, Counts {
  /** False while the verdict is still to come. */
  assessed: boolean;
}

/** What a list can be sorted and filtered by. The clear rate is wins over plays. */
export type Measure = "difficulty" | "plays" | "likes" | "clearRate";

/** Each order of a list and its measure, highest first. Of equals, the last saved comes first. */
export const SORTS = {
  new: undefined,
  played: "plays",
  liked: "likes",
  hard: "difficulty",
  cleared: "clearRate",
} as const satisfies Record<string, Measure | undefined>;
export type Sort = keyof typeof SORTS;

/** As in `minPlays` or `maxDifficulty`. Both ends count as inside. */
export type Bounds = { [M in Measure as `${"min" | "max"}${Capitalize<M>}`]?: number };

/** The parameters that bound a measure: `minPlays` and `maxPlays` for `plays`. */
export function boundNames(measure: Measure): (keyof Bounds)[] {
  const name = measure[0].toUpperCase() + measure.slice(1) as Capitalize<Measure>;
  return [`min${name}`, `max${name}`];
}

export interface Filters extends Bounds {
  sort?: Sort;
  verdict?: Verdict;
}

/** How many of the latest games of a level or pack its author can watch. */
export const PLAYS_KEPT = 50;

export interface Play {
  id: string;
  /** Which level of a pack, from 0. */
  level: number;
  outcome: Outcome;
  score: number;
  /** Milliseconds of play. */
  duration: number;
  date: string;
}

export const REASON_LENGTH = 500;

/** The open reports about one level or pack. */
export interface Reported extends Published {
  title: string;
  count: number;
  /** The latest few, latest first. */
  reports: { reason: string; date: string }[];
}
