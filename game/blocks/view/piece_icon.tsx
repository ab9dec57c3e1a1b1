import type { VNode } from "preact";
import type { Kind } from "../field/pieces.ts";
import { centredCells, colourOf } from "./drawing/art.ts";

/** A small picture of a piece. Whatever holds it gives it its name. */
export function PieceIcon({ kind }: { kind: Kind }): VNode {
  return (
    <svg class="blocks-piece" viewBox="-2 -1 4 2" fill={colourOf(kind)} aria-hidden="true">
      {centredCells(kind).map(([x, y], index) => (
        <rect key={index} x={x} y={y} width={0.9} height={0.9} rx={0.16} />
      ))}
    </svg>
  );
}
