/**
 * Makes a shuffle clearable by playing it: takes two tiles that a path joins, and swaps faces so that
 * they agree. Earlier matches stay legal, since no path depends on the faces that it passes.
 */
import { type Random, randomBelow, shuffled } from "../../core/random.ts";
import { DEALT, type Grid, isOpen, isTile, type Spot } from "../board/grid.ts";
import { linked } from "../board/paths.ts";
import { roomsOf, walkFrom } from "../board/rooms.ts";
import { tally } from "./supply.ts";
import { take, type TrackedBoard } from "./tracked_board.ts";
import { matches } from "../board/matching.ts";

export interface Dealt {
  /** Has the `?` cells, whose faces may be swapped. Both are `uncovered`; `tracked` has the ice. */
  board: Grid;
  deal: Grid;
  tracked: TrackedBoard;
}

/** How many tiles are drawn at random for one match, before all are looked through. */
const DRAWS = 200;
/** How many open tiles are tried as partners of one, before it is given up. */
const PARTNERS = 6;
/** How many of the remaining tiles can be next to one. It sets the chance of matching twins. */
const NEIGHBOURS = 4;

/** Chooses each match at random from all that a path allows, as on a fair shuffle. */
export function coupleAtRandom(dealt: Dealt, random: Random): void {
  const { left, spots } = dealt.tracked;
  const twinChance = NEIGHBOURS / left.length;
  while (left.length > 0) {
    const taken = (random() < twinChance && takeNeighbours(dealt, random)) ||
      takeDrawn(dealt, random) ||
      takeFirst(dealt, shuffled(random, left).map((origin) => spots[origin]));
    if (!taken) return;
  }
}

/**
 * Among many walls, random play leaves tiles that cannot reach each other. This clears `order`'s
 * spots from its start, so that what remains stays together.
 */
export function coupleInOrder(dealt: Dealt, order: Spot[]): void {
  const { cells } = dealt.tracked.grid;
  let taken = true;
  while (taken) taken = takeFirst(dealt, order.filter((spot) => isTile(cells[spot])));
}

/** Every spot that a tile can be on, those farthest from some spot of their room first. */
export function farthestFirst(board: Grid, random: Random): Spot[] {
  return roomsOf(board).flatMap((room) =>
    walkFrom(board, room[randomBelow(random, room.length)]).reverse()
  );
}

function drawTile({ left, spots }: TrackedBoard, random: Random): Spot {
  return spots[left[randomBelow(random, left.length)]];
}

function takeNeighbours(dealt: Dealt, random: Random): boolean {
  const { cells, stride } = dealt.tracked.grid;
  const a = drawTile(dealt.tracked, random);
  const b = a + (random() < 0.5 ? 1 : stride);
  return isTile(cells[b]) && takeAsPair(dealt, a, b);
}

function takeDrawn(dealt: Dealt, random: Random): boolean {
  const { tracked } = dealt;
  let a = 0;
  let tries = 0;
  for (let draws = 0; draws < DRAWS; draws++) {
    const b = drawTile(tracked, random);
    if (b === a || !isOpen(tracked.grid, b)) continue;
    if (tries-- === 0) {
      a = b;
      tries = PARTNERS;
    } else if (
      !wouldBeTwins(tracked, a, b) && linked(tracked.grid, a, b) && takeAsPair(dealt, a, b)
    ) {
      return true;
    }
  }
  return false;
}

/** Matches the first of `spots` that can be given a partner, a twin only as the last resort. */
function takeFirst(dealt: Dealt, spots: Spot[]): boolean {
  const { tracked } = dealt;
  const { cells, stride } = tracked.grid;
  const canAgree = agreementTest(dealt);
  const sides = [1, -1, stride, -stride];
  // A buried tile can only match a neighbour.
  const hopeful = spots.filter((a) =>
    isTile(cells[a]) && (isOpen(tracked.grid, a) ||
      sides.some((side) => isTile(cells[a + side]) && canAgree(a, a + side)))
  );
  for (const a of hopeful) {
    const neighbours: Spot[] = [];
    for (const b of hopeful) {
      if (a === b || !canAgree(a, b) || !linked(tracked.grid, a, b)) continue;
      if (wouldBeTwins(tracked, a, b)) neighbours.push(b);
      else if (takeAsPair(dealt, a, b)) return true;
    }
    if (neighbours.some((b) => takeAsPair(dealt, a, b))) return true;
  }
  return false;
}

/** A quick test of whether `takeAsPair` would succeed. It is valid until the next match. */
function agreementTest({ board, deal, tracked }: Dealt): (a: Spot, b: Spot) => boolean {
  const { kind, wants } = board.matching;
  const swappable = tally([]);
  for (const origin of tracked.left) {
    if (board.cells[origin] === DEALT) swappable[kind[deal.cells[origin]]]++;
  }
  const countsItself = (spot: Spot): boolean =>
    board.cells[spot] === DEALT && !board.matching.paired;
  const canAnswer = (from: Spot, to: Spot): boolean =>
    board.cells[to] === DEALT && swappable[wants[deal.cells[from]]] > Number(countsItself(from));
  return (a, b) => {
    const one = tracked.origins[a];
    const other = tracked.origins[b];
    return matches(board.matching, deal.cells[one], deal.cells[other]) || canAnswer(one, other) ||
      canAnswer(other, one);
  };
}

function wouldBeTwins({ origins, grid }: TrackedBoard, a: Spot, b: Spot): boolean {
  const apart = Math.abs(origins[a] - origins[b]);
  return apart === 1 || apart === grid.stride;
}

function takeAsPair(dealt: Dealt, a: Spot, b: Spot): boolean {
  const { grid: { cells, matching }, origins } = dealt.tracked;
  if (!isTile(cells[a]) || !isTile(cells[b])) return false;
  const one = origins[a];
  const other = origins[b];
  const agree = matches(matching, dealt.deal.cells[one], dealt.deal.cells[other]) ||
    answerFace(dealt, one, other) || answerFace(dealt, other, one);
  if (agree) take(dealt.tracked, [a, b]);
  return agree;
}

/** Gives one tile a face that matches another's, by a swap with a third tile that has one. */
function answerFace({ board, deal: { cells }, tracked }: Dealt, from: Spot, to: Spot): boolean {
  if (board.cells[to] !== DEALT) return false;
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
