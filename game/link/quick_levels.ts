/** The levels that the page makes: for quick play, and for each day. */
import { randomBelow, seededRandom } from "../core/random.ts";
import { DAILY_TITLE, QUICK_TITLE } from "../messages/level_titles.ts";
import { GRAVITIES, type Gravity } from "./board/gravity.ts";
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
function rectangleLevel(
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

/** The gravities take turns; the size, the faces and four mirrored stones come from the day. */
export function dailyLevel(day: number): LinkLevel {
  const random = seededRandom(day, 1);
  const width = 10 + 2 * randomBelow(random, 2);
  const height = 7 + randomBelow(random, 2);
  const kinds = 14 + randomBelow(random, 5);
  const stone = [1 + randomBelow(random, 3), 1 + randomBelow(random, 2)];
  const gravity = GRAVITIES.at(day * 5 % GRAVITIES.length)!;
  return rectangleLevel(
    DAILY_TITLE,
    { width, height, kinds, gravity, pace: "steady" },
    (column, row) =>
      Math.min(column, width - 1 - column) === stone[0] &&
      Math.min(row, height - 1 - row) === stone[1],
  );
}
