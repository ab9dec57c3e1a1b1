/** Takes any two tiles as a match, by swapping the faces of `?` tiles until those two agree. */
import { DEALT, type Grid, isTile, type Spot } from "../board/grid.ts";
import { matches } from "../board/matching.ts";
import { tally } from "./supply.ts";
import { take, type TrackedBoard } from "./tracked_board.ts";

export interface Dealt {
  /** Has the `?` cells, whose faces may be swapped. It and `deal` are `uncovered`. */
  board: Grid;
  deal: Grid;
  /** Has the ice. */
  tracked: TrackedBoard;
  /** By kind, how many of the `?` tiles that remain have it. */
  swappable: number[];
}

export function startSwapping(board: Grid, deal: Grid, tracked: TrackedBoard): Dealt {
  const swappable = tally([]);
  for (const origin of tracked.left) {
    if (board.cells[origin] === DEALT) swappable[board.matching.kind[deal.cells[origin]]]++;
  }
  return { board, deal, tracked, swappable };
}

/** Whether `takeAsPair` would succeed. */
export function canAgree(dealt: Dealt, a: Spot, b: Spot): boolean {
  const { deal: { cells, matching }, tracked: { origins } } = dealt;
  const one = origins[a];
  const other = origins[b];
  return matches(matching, cells[one], cells[other]) || canAnswer(dealt, one, other) ||
    canAnswer(dealt, other, one);
}

function canAnswer({ board, deal, swappable }: Dealt, from: Spot, to: Spot): boolean {
  const countsItself = board.cells[from] === DEALT && !board.matching.paired;
  return board.cells[to] === DEALT &&
    swappable[board.matching.wants[deal.cells[from]]] > Number(countsItself);
}

export function takeAsPair(dealt: Dealt, a: Spot, b: Spot): boolean {
  const { grid: { cells, matching }, origins } = dealt.tracked;
  if (!isTile(cells[a]) || !isTile(cells[b])) return false;
  const one = origins[a];
  const other = origins[b];
  const agree = matches(matching, dealt.deal.cells[one], dealt.deal.cells[other]) ||
    answerFace(dealt, one, other) || answerFace(dealt, other, one);
  if (!agree) return false;
  if (dealt.board.cells[one] === DEALT) dealt.swappable[matching.kind[dealt.deal.cells[one]]]--;
  if (dealt.board.cells[other] === DEALT) dealt.swappable[matching.kind[dealt.deal.cells[other]]]--;
  take(dealt.tracked, [a, b]);
  return true;
}

/** Gives one tile a face that matches another's, by a swap with a third tile that has one. */
function answerFace(dealt: Dealt, from: Spot, to: Spot): boolean {
  if (!canAnswer(dealt, from, to)) return false;
  const { board, deal: { cells }, tracked } = dealt;
  const { kind, wants } = board.matching;
  const wanted = wants[cells[from]];
  const { left } = tracked;
  for (let place = 0; place < left.length; place++) {
    const third = left[place];
    if (kind[cells[third]] !== wanted || third === from || board.cells[third] !== DEALT) continue;
    const face = cells[third];
    cells[third] = cells[to];
    cells[to] = face;
    return true;
  }
  return false;
}
