/** Which control lies next to another. Up and down go row by row, so that none is out of reach. */
import type { PadDirection } from "../ui_action.ts";
import { DIRECTIONS } from "./reading.ts";

export type Box = Pick<DOMRect, "left" | "right" | "top" | "bottom">;

export const middleOf = ({ left, right }: Box): number => (left + right) / 2;
const levelOf = ({ top, bottom }: Box): number => (top + bottom) / 2;

function sharesRow(a: Box, b: Box): boolean {
  const isLevelWith = (one: Box, other: Box): boolean =>
    levelOf(one) >= other.top && levelOf(one) <= other.bottom;
  return isLevelWith(a, b) || isLevelWith(b, a);
}

function least<T>(items: T[], measure: (item: T) => number): T | undefined {
  return items.toSorted((a, b) => measure(a) - measure(b))[0];
}

/** `column` is the place across the screen that a move up or down tries to keep. */
export function neighbourOf<T extends Box>(
  from: Box,
  boxes: T[],
  direction: PadDirection,
  column = middleOf(from),
): T | undefined {
  const { x, y } = DIRECTIONS[direction];
  if (x !== 0) {
    const ahead = (box: Box): number => x * (middleOf(box) - middleOf(from));
    return least(boxes.filter((box) => sharesRow(from, box) && ahead(box) > 0), ahead);
  }
  const ahead = (box: Box): number => y * (levelOf(box) - levelOf(from));
  const beyond = boxes.filter((box) => !sharesRow(from, box) && ahead(box) > 0);
  const nearest = least(beyond, ahead);
  return least(
    beyond.filter((box) => sharesRow(nearest!, box)),
    (box) => Math.max(box.left - column, column - box.right),
  );
}
