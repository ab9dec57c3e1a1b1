/** Chooses the pieces of a puzzle, by filling its hollow under the real rules. */
import { type Random, shuffled } from "../../core/random.ts";
import { startingField } from "../field/field.ts";
import { type Kind, KINDS } from "../field/pieces.ts";
import { isSolid, type Packed, packField } from "../search/packed.ts";
import { afterPlacing, type Placement, placementsOf } from "../search/placements.ts";
import type { BlocksLevel } from "../types.ts";

/** Positions looked at. Another hollow is cheaper than a long search of an awkward one. */
const BUDGET = 120;
const MOST_OF_A_KIND = 2;

/** How a piece gets to its place: straight down, under a roof, or where only a turn can put it. */
const ENTRIES = ["drop", "tuck", "spin"] as const;
export type Entry = typeof ENTRIES[number];

/**
 * Placements that clear the board with no cell to spare, and of which the hardest is `entry`, if
 * some are soon found.
 */
export function fillAtRandom(
  level: BlocksLevel,
  entry: Entry,
  random: Random,
): Placement[] | undefined {
  const [width] = level.size;
  const allowed = ENTRIES.slice(0, ENTRIES.indexOf(entry) + 1);
  let budget = BUDGET;
  function extend(rows: Packed, plan: Placement[], hasEntry: boolean): Placement[] | undefined {
    if (rows.length === 0) return hasEntry ? plan : undefined;
    if (budget-- <= 0) return;
    const kinds = KINDS.filter((kind) =>
      plan.filter(({ outline }) => outline.kind === kind).length < MOST_OF_A_KIND
    );
    for (const placement of shuffled(random, deepestPlacements(level, rows, kinds))) {
      const used = entryOf(placement, rows, width);
      if (!allowed.includes(used)) continue;
      const after = afterPlacing(rows, placement, width).rows;
      const found = extend(after, [...plan, placement], hasEntry || used === entry);
      if (found) return found;
    }
  }
  return extend(packField(startingField(level, 0)), [], false);
}

function entryOf({ outline, x, y, tucked }: Placement, rows: Packed, width: number): Entry {
  if (!tucked) return "drop";
  const canLeave = [[-1, 0], [1, 0], [0, 1]].some(([right, up]) =>
    outline.cells.every((cell) => !isSolid(rows, width, x + cell[0] + right, y + cell[1] + up))
  );
  return canLeave ? "tuck" : "spin";
}

/** Filling from the bottom up meets a dead end early. Sorted, so that no search's order matters. */
function deepestPlacements(level: BlocksLevel, rows: Packed, kinds: Kind[]): Placement[] {
  const inside = kinds.flatMap((kind) =>
    placementsOf(kind, rows, level.size)
      .filter(({ outline, y }) => outline.cells.every(([, up]) => y + up < rows.length))
      .sort((a, b) => a.x - b.x || a.outline.turn - b.outline.turn)
  );
  const deepest = Math.min(...inside.map(({ y }) => y));
  return inside.filter(({ y }) => y === deepest);
}

/** A supply from which hold can give the plan's pieces in order. `mixing` is from 0 to 1. */
export function supplyFor(plan: Placement[], mixing: number, random: Random): string {
  const supply: Kind[] = [];
  // Hold leaves a choice of two places in the supply: the next, and one that was passed over.
  let waiting = 0;
  plan.forEach(({ outline: { kind } }, index) => {
    const next = index + 1;
    if (next < plan.length && random() < mixing) supply[next] = kind;
    else [supply[waiting], waiting] = [kind, next];
  });
  return supply.join("");
}
