/**
 * Makes a shuffle clearable by playing it: takes two tiles that a path joins, and swaps faces so that
 * they agree. Earlier matches stay legal, since no path depends on the faces that it passes.
 */
import { type Random, randomBelow } from "../../core/random.ts";
import { EMPTY, type Grid, isOpen, isTile, type Spot } from "../board/grid.ts";
import { type ReachFinder, reachFinder } from "../board/in_reach.ts";
import { roomsOf, walkFrom } from "../board/rooms.ts";
import { drawTile, takeByMasks, takeDrawn, wouldBeTwins } from "./draws.ts";
import { masksOf } from "./masks.ts";
import { canAgree, type Dealt, takeAsPair } from "./swapping.ts";

/** How many of the remaining tiles can be next to one. It sets the chance of matching twins. */
const NEIGHBOURS = 4;

/** How many matches are made before those that were open from the start are avoided. */
const OPENING_MATCHES = 5;

/**
 * Chooses each match at random from all that a path allows. Each that could have been the first
 * move adds to the pairs that are open at the start, so a `choosy` dealer looks for another.
 */
export function coupleAtRandom(dealt: Dealt, random: Random, choosy: boolean): void {
  const { tracked } = dealt;
  const { left, line } = tracked;
  const twinChance = NEIGHBOURS / left.length;
  // Masks are quicker, but draw other matches, and the first dealer's must stay as they are.
  const masks = tracked.masks = choosy ? masksOf(tracked.grid) : undefined;
  let anyTaker: (() => boolean) | undefined;
  const takeAny = (): boolean => (anyTaker ??= shuffledTaker(dealt, random))();
  while (left.length > 0) {
    const avoidsOpen = choosy && line.length >= OPENING_MATCHES;
    const taken = (random() < twinChance && takeNeighbours(dealt, random)) ||
      (masks
        ? takeByMasks(dealt, masks, random, avoidsOpen)
        : takeDrawn(dealt, random, avoidsOpen)) ||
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

function takeNeighbours(dealt: Dealt, random: Random): boolean {
  const { cells, stride } = dealt.tracked.grid;
  const a = drawTile(dealt.tracked, random);
  const b = a + (random() < 0.5 ? 1 : stride);
  return isTile(cells[b]) && takeAsPair(dealt, a, b);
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
