/**
 * Lists the ways to cover the empty cells with given pieces, whatever their order. It covers the
 * first empty cell each time, so all that matters of the tiles laid so far is their ragged edge
 * and which pieces they took. Many layouts share an edge, and what is learnt of it is kept.
 */
import { KINDS } from "../../field/pieces.ts";
import type { Packed } from "../packed.ts";
import { type Tile, tilesByCell } from "./tiles.ts";

interface Edge {
  /** The tiles that fit at its first empty cell and that some pieces could follow. */
  exits: { tile: Tile; edge: Edge }[];
  /** By the number of a stock of pieces, whether that stock has failed to finish it. */
  failed: Set<number>;
}

export interface Work {
  /** Tiles tried: what the budget counts. */
  steps: number;
}

const STEPS_PER_YIELD = 20_000;

/** Yields each tiling in one list that it goes on to change, and now and then nothing. */
export function* tilingsOf(
  field: Packed,
  width: number,
  pieces: string,
  work: Work,
): Generator<Tile[] | undefined, void> {
  const left = KINDS.map((kind) => pieces.split(kind).length - 1);
  // A stock's number has a digit for each kind, in a base that is just large enough.
  const worth = left.map((_, kind) => left.slice(0, kind).reduce((all, n) => all * (n + 1), 1));
  const first = firstEdge(field, width, left);
  if (!first) return;
  const laid: Tile[] = [];
  const path = [{ edge: first, stock: 0, next: 0, finished: false }];
  while (path.length > 0) {
    const here = path[path.length - 1];
    const { exits } = here.edge;
    if (exits.length === 0) {
      here.finished = true;
      yield laid;
    }
    if (here.next === exits.length) {
      path.pop();
      if (!here.finished) here.edge.failed.add(here.stock);
      if (path.length === 0) return;
      path[path.length - 1].finished ||= here.finished;
      left[laid.pop()!.kind]++;
      continue;
    }
    const { tile, edge } = exits[here.next++];
    const stock = here.stock + worth[tile.kind];
    if (left[tile.kind] === 0 || edge.failed.has(stock)) continue;
    left[tile.kind]--;
    laid.push(tile);
    path.push({ edge, stock, next: 0, finished: false });
    if (++work.steps % STEPS_PER_YIELD === 0) yield;
  }
}

/** The edge before any tile is laid, unless no number of these kinds could cover the cells. */
function firstEdge(field: Packed, width: number, counts: number[]): Edge | undefined {
  const height = field.length;
  const tiles = tilesByCell(field, width).map((all) => all.filter(({ kind }) => counts[kind] > 0));
  const known = tiles.map(() => new Map<number, Edge | undefined>());
  const isFilled = tiles.map((_, cell) => field[cell % height] >> Math.floor(cell / height) & 1);
  const last: Edge = { exits: [], failed: new Set() };

  /** `covered` has a bit for each cell from `cell` on that a tile covers. */
  function edgeAt(cell: number, covered: number): Edge | undefined {
    for (; cell < tiles.length && (covered & 1 || isFilled[cell]); cell++) covered >>= 1;
    if (cell === tiles.length) return last;
    if (known[cell].has(covered)) return known[cell].get(covered);
    const exits = [];
    for (const tile of tiles[cell]) {
      const edge = tile.cells & covered ? undefined : edgeAt(cell, covered | tile.cells);
      if (edge) exits.push({ tile, edge });
    }
    const edge = exits.length > 0 ? { exits, failed: new Set<number>() } : undefined;
    known[cell].set(covered, edge);
    return edge;
  }
  return edgeAt(0, 0);
}
