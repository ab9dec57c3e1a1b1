import { type Field, shifted, turned } from "../field/field.ts";
import { cellsOf, HALF_TURN, type Piece, SHAPES } from "../field/pieces.ts";
import type { ActionName } from "../types.ts";

interface Step {
  move: ActionName;
  turns?: true;
  take(field: Field, piece: Piece): Piece | undefined;
}

/** In the order that a person makes them, which decides between routes of one length. */
const STEPS: Step[] = [
  { move: "cw", turns: true, take: (field, piece) => turned(field, piece, 1)?.piece },
  { move: "ccw", turns: true, take: (field, piece) => turned(field, piece, -1)?.piece },
  { move: "flip", turns: true, take: (field, piece) => turned(field, piece, HALF_TURN)?.piece },
  { move: "left", take: (field, piece) => shifted(field, piece, -1, 0) },
  { move: "right", take: (field, piece) => shifted(field, piece, 1, 0) },
  { move: "soft", take: (field, piece) => shifted(field, piece, 0, -1) },
];

export interface Destination {
  target: Piece;
  /** Whether the half turn may be used. */
  flip: boolean;
  /** Whether a turn must be what brings the piece there, as for a T-spin. */
  byTurn: boolean;
}

interface Stop {
  piece: Piece;
  from?: { stop: Stop; move: ActionName };
}

/** The fewest moves that lock `start` on the target's cells, if any do. The last is `hard`. */
export function findRoute(
  field: Field,
  start: Piece,
  { target, flip, byTurn }: Destination,
): ActionName[] | undefined {
  const ends = byTurn ? new Set([keyOf(target)]) : placesOver(field, target, start.y);
  if (!byTurn && ends.has(keyOf(start))) return ["hard"];
  const steps = STEPS.filter(({ move }) => flip || move !== "flip");
  const stops = new Map<number, Stop>([[keyOf(start), { piece: start }]]);
  for (const stop of stops.values()) {
    for (const { move, turns, take } of steps) {
      const piece = take(field, stop.piece);
      if (!piece) continue;
      const key = keyOf(piece);
      if (ends.has(key) && (turns || !byTurn)) return [...movesTo(stop), move, "hard"];
      if (!stops.has(key)) stops.set(key, { piece, from: { stop, move } });
    }
  }
}

function movesTo({ from }: Stop): ActionName[] {
  return from ? [...movesTo(from.stop), from.move] : [];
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
