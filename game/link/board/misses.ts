/** What a player got wrong on a level of pairs. */
import type { Miss, Words } from "../../core/solver.ts";
import { newerFields, textOf } from "../faces.ts";
import type { LinkState } from "../state.ts";
import { MAX_PAIRS } from "./marks.ts";

export function missesOf({ level, misses }: LinkState): Miss[] {
  const pairs = newerFields(level).pairs.map((pair) => pair.map(textOf) as Words);
  return misses.map((faces) => {
    const [one, other] = faces.map((face) => pairs[(face - 1) % MAX_PAIRS]);
    return { picked: [one[0], other[1]], pairs: [one, other] };
  });
}
