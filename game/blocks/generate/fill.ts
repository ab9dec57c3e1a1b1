/** Chooses the pieces of a puzzle, by filling its hollow under the real rules. */
import { type Random, shuffled } from "../../core/random.ts";
import { startingField } from "../field/field.ts";
import { type Kind, KINDS } from "../field/pieces.ts";
import { type Packed, packField } from "../search/packed.ts";
import { afterPlacing, type Placement, placementsOf } from "../search/placements.ts";
import type { BlocksLevel } from "../types.ts";

/** Positions looked at. Another hollow is cheaper than a long search of an awkward one. */
const BUDGET = 120;
const MOST_OF_A_KIND = 2;

/** Placements that clear the board with no cell to spare, if some are soon found. */
export function fillAtRandom(level: BlocksLevel, random: Random): Placement[] | undefined {
  let budget = BUDGET;
  function extend(rows: Packed, plan: Placement[]): Placement[] | undefined {
    if (rows.length === 0) return plan;
    if (budget-- <= 0) return;
    const kinds = KINDS.filter((kind) =>
      plan.filter(({ outline }) => outline.kind === kind).length < MOST_OF_A_KIND
    );
    for (const placement of shuffled(random, deepestPlacements(level, rows, kinds))) {
      const found = extend(afterPlacing(rows, placement, level.size[0]).rows, [...plan, placement]);
      if (found) return found;
    }
  }
  return extend(packField(startingField(level, 0)), []);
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
