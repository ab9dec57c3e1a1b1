/** The plain boards that the page makes to order. */
import { QUICK_TITLE } from "../messages/level_titles.ts";
import type { Gravity } from "./board/gravity.ts";
import { DEALT_MARK, WALL_MARK } from "./board/marks.ts";
import { linkLevel } from "./new_level.ts";
import { clockFor } from "./pace.ts";
import type { LinkLevel } from "./types.ts";

/** Seconds on the clock for each match. The classic boards allow six. */
export const PACES = { none: 0, gentle: 9, steady: 6, fast: 3.5 } as const;

export interface QuickChoices {
  width: number;
  height: number;
  kinds: number;
  gravity: Gravity;
  pace: keyof typeof PACES;
}

export function quickLevel(choices: QuickChoices): LinkLevel {
  return rectangleLevel(QUICK_TITLE, choices);
}

/** `isWall` must leave an even number of tiles. */
export function rectangleLevel(
  wording: Pick<LinkLevel, "title" | "translations">,
  { width, height, kinds, gravity, pace }: QuickChoices,
  isWall: (column: number, row: number) => boolean = () => false,
): LinkLevel {
  const board = Array.from(
    { length: height },
    (_, row) =>
      Array.from({ length: width }, (_, column) => isWall(column, row) ? WALL_MARK : DEALT_MARK)
        .join(""),
  );
  const timeLimit = PACES[pace] && clockFor({ board, timeBonus: 0 }, PACES[pace]);
  return linkLevel(board, { ...wording, timeLimit, lives: 5, kinds, gravity });
}
