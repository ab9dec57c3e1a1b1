/**
 * Searches a piece at a time, keeping only the most promising positions, and keeps more each time
 * that fails. A narrow pass is the bot; a pass that never had to drop a position is exhaustive.
 */
import type { Search } from "../../core/search.ts";
import { fewestPieces } from "../problems.ts";
import type { Placement } from "./placements.ts";
import { planOf, type Position, positionsAfter, type Puzzle } from "./positions.ts";

/** A winning plan, or why there is none. */
export type Result = Placement[] | "exhausted" | "gave up";

/** Placements tried. */
const BUDGET = 4_000_000;
const WIDTHS = [3, 24, 200, 2000, 100_000];
const POSITIONS_PER_YIELD = 32;

export function* findPlan(puzzle: Puzzle, budget = BUDGET): Search<Result> {
  for (const width of WIDTHS) {
    const result = yield* pass(puzzle, width, budget);
    if (result !== "gave up" || puzzle.tried > budget) return result;
  }
  return "gave up";
}

function* pass(puzzle: Puzzle, width: number, budget: number): Search<Result> {
  const { level } = puzzle;
  // Bags never run out, so a pass that gets no nearer to the goal has to be stopped.
  const longest = level.pieces?.length ?? fewestPieces(level) + 2 * level.size[0] * level.size[1];
  let layer = [puzzle.first];
  let complete = true;
  while (layer.length > 0) {
    if (layer[0].placed > longest) return "gave up";
    const next = new Layer(width);
    for (const [index, position] of layer.entries()) {
      if (puzzle.tried > budget) return "gave up";
      if (index % POSITIONS_PER_YIELD === 0) yield puzzle.tried / budget;
      const found = positionsAfter(puzzle, position);
      const [winner] = found.filter(({ won }) => won).sort((a, b) => a.tucks - b.tucks);
      if (winner) return planOf(winner);
      for (const child of found) next.add(child);
    }
    layer = next.best();
    complete &&= next.complete;
  }
  return complete ? "exhausted" : "gave up";
}

/** The best `width` different positions among those added, which have all placed as many pieces. */
class Layer {
  #positions = new Map<string, Position>();
  #worstKept = Infinity;

  constructor(readonly width: number) {}

  /** Whether no position has been dropped. */
  get complete(): boolean {
    return this.#worstKept === Infinity;
  }

  add(position: Position): void {
    if (position.cost >= this.#worstKept) return;
    const key = `${position.lines}${position.spare}${position.rows.join()}`;
    if (position.cost >= (this.#positions.get(key)?.cost ?? Infinity)) return;
    this.#positions.set(key, position);
    if (this.#positions.size >= 2 * this.width) this.#trim();
  }

  best(): Position[] {
    this.#trim();
    return [...this.#positions.values()];
  }

  #trim(): void {
    const sorted = [...this.#positions].sort(([, a], [, b]) => a.cost - b.cost);
    if (sorted.length > this.width) this.#worstKept = sorted[this.width - 1][1].cost;
    this.#positions = new Map(sorted.slice(0, this.width));
  }
}
