import { type Field, shifted, turned } from "../field/field.ts";
import { cellsOf, type Piece, SHAPES } from "../field/pieces.ts";
import type { ActionName } from "../types.ts";

/** In the order that a person makes them, which decides between routes of one length. */
const STEPS: [ActionName, (field: Field, piece: Piece) => Piece | undefined][] = [
  ["cw", (field, piece) => turned(field, piece, 1)?.piece],
  ["ccw", (field, piece) => turned(field, piece, -1)?.piece],
  ["left", (field, piece) => shifted(field, piece, -1, 0)],
  ["right", (field, piece) => shifted(field, piece, 1, 0)],
  ["soft", (field, piece) => shifted(field, piece, 0, -1)],
];

/** The fewest moves that lock `start` on the cells of `target`, if any do. The last is `hard`. */
export function findRoute(field: Field, start: Piece, target: Piece): ActionName[] | undefined {
  const ends = placesOver(field, target, start.y);
  const routes = new Map([[keyOf(start), { piece: start, moves: [] as ActionName[] }]]);
  for (const [key, { piece, moves }] of routes) {
    if (ends.has(key)) return [...moves, "hard"];
    for (const [move, step] of STEPS) {
      const next = step(field, piece);
      if (!next || routes.has(keyOf(next))) continue;
      routes.set(keyOf(next), { piece: next, moves: [...moves, move] });
    }
  }
}

/** The places from which a hard drop ends on the target's cells. */
function placesOver(field: Field, target: Piece, startRow: number): Set<number> {
  const highest = Math.max(startRow, field.rows.length) + 2;
  const wanted = sortedCells(target);
  const places = new Set<number>();
  for (const turn of SHAPES[target.kind].keys()) {
    const [[x, y]] = sortedCells({ ...target, turn, x: 0, y: 0 });
    let piece: Piece | undefined = { ...target, turn, x: wanted[0][0] - x, y: wanted[0][1] - y };
    if (sortedCells(piece).join() !== wanted.join()) continue;
    for (; piece && piece.y <= highest; piece = shifted(field, piece, 0, 1)) {
      places.add(keyOf(piece));
    }
  }
  return places;
}

function sortedCells(piece: Piece): ReturnType<typeof cellsOf> {
  return cellsOf(piece).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

function keyOf({ turn, x, y }: Piece): number {
  return (y * 64 + x) * 4 + turn;
}
