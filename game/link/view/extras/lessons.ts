/** One line for each thing that a level may add to the plain game, shown the first time it does. */
import type { Label } from "../../../messages/catalogue.ts";
import { storedSignal } from "../../../ui/page/stored.ts";
import { newerFields } from "../../faces.ts";
import { hasBrittleWalls, hasIce } from "../traits.ts";
import type { LinkEvent } from "../../state.ts";
import type { LinkLevel } from "../../types.ts";

export interface Lesson {
  text: Label;
  isIn(level: LinkLevel): boolean;
  /** Whether an event shows that the player has seen it work. */
  isShownBy(event: LinkEvent): boolean;
}

const LESSONS: Lesson[] = [
  {
    text: "link.lessonPairs",
    isIn: (level) => newerFields(level).pairs.length > 0,
    isShownBy: ({ type }) => type === "match",
  },
  {
    text: "link.lessonIce",
    isIn: hasIce,
    isShownBy: (event) => event.type === "match" && event.thawed.length > 0,
  },
  {
    text: "link.lessonBrittle",
    isIn: hasBrittleWalls,
    isShownBy: (event) => event.type === "match" && event.broken.length > 0,
  },
  {
    text: "link.lessonFreeHelp",
    isIn: (level) => newerFields(level).hints + newerFields(level).shuffles > 0,
    isShownBy: ({ type }) => type === "hint" || type === "shuffle",
  },
];

/** A lesson that nothing has shown gives way to the next after this many matches. */
const MOST_MATCHES = 4;

/** The texts of the lessons that this player has had. */
export const taught = storedSignal<string[]>("linkLessons", []);

/** The lessons still to come in one game, the present one first. */
export interface Course {
  lessons: Lesson[];
  /** How many have been made since the present one appeared. */
  matches: number;
}

export function courseFor(level: LinkLevel, known: readonly string[]): Course {
  const lessons = LESSONS.filter(({ text, isIn }) => isIn(level) && !known.includes(text));
  return { lessons, matches: 0 };
}

export function courseAfter({ lessons, matches }: Course, event: LinkEvent): Course {
  if (event.type === "match") matches++;
  const isOver = lessons[0]?.isShownBy(event) || matches >= MOST_MATCHES;
  return isOver ? { lessons: lessons.slice(1), matches: 0 } : { lessons, matches };
}
