import { randomBelow, seededRandom } from "../core/random.ts";
import { DAILY_TITLE } from "../messages/level_titles.ts";
import { GRAVITIES } from "./board/gravity.ts";
import { rectangleLevel } from "./quick_levels.ts";
import type { LinkLevel } from "./types.ts";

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
