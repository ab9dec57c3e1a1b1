/** What the quick-play form offers, and the board that a set of choices gives on a screen. */
import type { Size } from "../../ui/canvas/stage.ts";
import { GRAVITIES, mayTurn } from "../board/gravity.ts";
import { PACES, type QuickChoices } from "../quick_levels.ts";
import { fitsBetterTurned } from "./layout.ts";

export const SIZES = [[6, 4], [8, 6], [10, 8], [12, 10], [14, 10], [18, 8], [20, 12], [30, 16]]
  .map(([width, height]): Size => ({ width, height }));
export const PACE_NAMES = Object.keys(PACES) as QuickChoices["pace"][];
const KINDS = [4, 6, 8, 12, 16, 20, 24, 30, 36, 44, 52];
const USUAL: QuickChoices = { ...SIZES[2], kinds: 16, gravity: "none", pace: "steady" };

/** A board cannot show more faces than it has pairs. */
export function kindsThatFit({ width, height }: Size): number[] {
  return KINDS.filter((kinds) => kinds <= width * height / 2);
}

/** The nearest choices that the form's lists hold, so that the level is always what they show. */
export function offeredChoices(stored: Partial<QuickChoices> | null): QuickChoices {
  const wanted = { ...USUAL, ...stored };
  const size = SIZES.find(({ width }) => width === wanted.width) ?? USUAL;
  return {
    ...size,
    kinds: kindsThatFit(size).findLast((kinds) => kinds <= wanted.kinds) ?? KINDS[0],
    gravity: GRAVITIES.find((gravity) => gravity === wanted.gravity) ?? USUAL.gravity,
    pace: PACE_NAMES.find((pace) => pace === wanted.pace) ?? USUAL.pace,
  };
}

/** A board that its gravity keeps from being turned is made upright for an upright phone. */
export function shapedFor(screen: Size, choices: QuickChoices): QuickChoices {
  if (mayTurn(choices.gravity) || !fitsBetterTurned(choices, screen)) return choices;
  return { ...choices, width: choices.height, height: choices.width };
}
