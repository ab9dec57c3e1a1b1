/**
 * Makes a shuffle clearable by playing it: takes two tiles that a path joins, and swaps faces so that
 * they agree. Earlier matches stay legal, since no path depends on the faces that it passes.
 */
import { type Random, randomBelow } from "../../core/random.ts";
import { DEALT, EMPTY, type Grid, isOpen, isTile, type Spot } from "../board/grid.ts";
import { type ReachFinder, reachFinder } from "../board/in_reach.ts";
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
  /** By kind, how many of the `?` tiles that remain have it. */
  swappable: number[];
}

export function startCoupling(board: Grid, deal: Grid, tracked: TrackedBoard): Dealt {
  const swappable = tally([]);
  for (const origin of tracked.left) {
    if (board.cells[origin] === DEALT) swappable[board.matching.kind[deal.cells[origin]]]++;
  }
  return { board, deal, tracked, swappable };
}

/** How many tiles are drawn at random for one match, before all are looked through. */
const DRAWS = 200;
/** How many open tiles are tried as partners of one, before it is given up. */
const PARTNERS = 6;
/** How many of the remaining tiles can be next to one. It sets the chance of matching twins. */
const NEIGHBOURS = 4;

/** How many matches are made before those that were open from the start are avoided. */
const OPENING_MATCHES = 2;
/** After so many draws for one match, one that was open from the start will do. */
const CHOOSY_DRAWS = 60;

/**
 * Chooses each match at random from all that a path allows. Each that could have been the first
 * move adds to the pairs that are open at the start, so a `choosy` dealer looks for another.
 */
export function coupleAtRandom(dealt: Dealt, random: Random, choosy: boolean): void {
  const { left, line } = dealt.tracked;
  const twinChance = NEIGHBOURS / left.length;
  let anyTaker: (() => boolean) | undefined;
  const takeAny = (): boolean => (anyTaker ??= shuffledTaker(dealt, random))();
  while (left.length > 0) {
    const taken = (random() < twinChance && takeNeighbours(dealt, random)) ||
      takeDrawn(dealt, random, choosy && line.length >= OPENING_MATCHES ? CHOOSY_DRAWS : 0) ||
      takeAny();
    if (!taken) return;
  }
}

/**
 * Among many walls, random play leaves tiles that cannot reach each other. This clears `order`'s
 * spots from its start, so that what remains stays together.
 */
export function coupleInOrder(dealt: Dealt, order: Spot[]): void {
  const [takeFirst, fixed] = [firstTaker(dealt), orderOf(dealt.tracked.grid, order)];
  while (takeFirst(fixed));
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

function takeDrawn(dealt: Dealt, random: Random, choosyDraws: number): boolean {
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
      !wouldBeTwins(tracked, a, b) && linked(tracked.grid, a, b) &&
      !(draws < choosyDraws && linked(dealt.board, tracked.origins[a], tracked.origins[b])) &&
      takeAsPair(dealt, a, b)
    ) {
      return true;
    }
  }
  return false;
}

/** Spots in order and, by spot, the place of each. */
interface Order {
  spots: Spot[];
  places: Uint16Array;
  /** So many of the first spots are empty for good. */
  cleared: number;
}

function orderOf({ cells }: Grid, spots: Spot[]): Order {
  const places = new Uint16Array(cells.length);
  for (let place = 0; place < spots.length; place++) places[spots[place]] = place;
  return { spots, places, cleared: 0 };
}

/** Gives a function that matches the first tile of a new shuffle of those that remain. */
function shuffledTaker(dealt: Dealt, random: Random): () => boolean {
  const { left, spots, grid } = dealt.tracked;
  const takeFirst = firstTaker(dealt);
  const order = orderOf(grid, []);
  return () => {
    // As `shuffled` does it, but in place: a large board needs this at nearly every match.
    const mixed = order.spots;
    mixed.length = left.length;
    for (let place = 0; place < left.length; place++) mixed[place] = spots[left[place]];
    for (let last = left.length - 1; last >= 0; last--) {
      const other = last > 0 ? randomBelow(random, last + 1) : 0;
      const spot = mixed[other];
      mixed[other] = mixed[last];
      order.places[mixed[last] = spot] = last;
    }
    return takeFirst(order);
  };
}

/** Gives a function that matches the first tile of an order that can be given a partner. */
function firstTaker(dealt: Dealt): (order: Order) => boolean {
  const { grid, slope } = dealt.tracked;
  const inReach = reachFinder(grid);
  return (order) => {
    const { spots, places } = order;
    // Where nothing slides, a spot that has been cleared stays so.
    while (slope.pulls.length === 0 && grid.cells[spots[order.cleared]] === EMPTY) order.cleared++;
    for (let place = order.cleared; place < spots.length; place++) {
      const a = spots[place];
      if (!isTile(grid.cells[a]) || !isOpen(grid, a) && !hasAgreeableNeighbour(dealt, a)) continue;
      const b = firstPartner(dealt, a, inReach, places);
      if (b) return takeAsPair(dealt, a, b);
    }
    return false;
  };
}

/** A buried tile can only match a neighbour. */
function hasAgreeableNeighbour(dealt: Dealt, a: Spot): boolean {
  const { cells, stride } = dealt.tracked.grid;
  return isTile(cells[a + 1]) && canAgree(dealt, a, a + 1) ||
    isTile(cells[a - 1]) && canAgree(dealt, a, a - 1) ||
    isTile(cells[a + stride]) && canAgree(dealt, a, a + stride) ||
    isTile(cells[a - stride]) && canAgree(dealt, a, a - stride);
}

/** A twin is only the last resort. */
function firstPartner(
  dealt: Dealt,
  a: Spot,
  inReach: ReachFinder,
  places: Uint16Array,
): Spot | undefined {
  let best: Spot | undefined;
  let bestPlace = Infinity;
  for (const b of inReach(a)) {
    const place = places[b] + (wouldBeTwins(dealt.tracked, a, b) ? places.length : 0);
    if (place >= bestPlace || !canAgree(dealt, a, b)) continue;
    best = b;
    bestPlace = place;
  }
  return best;
}

/** Whether `takeAsPair` would succeed. */
function canAgree(dealt: Dealt, a: Spot, b: Spot): boolean {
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
