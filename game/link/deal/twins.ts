/** Twins are tiles that match, side by side. A deal looks fair when it has about the usual number. */
import { type Random, randomBelow } from "../../core/random.ts";
import { DEALT, type Grid, isTile, type Pair, type Spot } from "../board/grid.ts";
import { tally } from "./supply.ts";

const FEWEST_OF_FAIR = 0.5;
const MOST_OF_FAIR = 1.25;
const TRADES_PER_COUPLE = 20;

/**
 * Trades the faces of whole couples, which keeps their line a winning one, until the deal has about
 * as many twins as a fair shuffle. Returns how many twins it is still off. `board` has the `?` cells.
 */
export function balanceTwins(board: Grid, deal: Grid, couples: Pair[], random: Random): number {
  const { fair, actual } = countTwins(board, deal);
  const most = Math.max(1, Math.floor(fair * MOST_OF_FAIR));
  // Where a fair shuffle has less than one twin, it is as natural to have none.
  const fewest = fair * MOST_OF_FAIR < 1 ? 0 : Math.ceil(fair * FEWEST_OF_FAIR);
  const miss = (twins: number): number => Math.max(fewest - twins, twins - most, 0);
  if (miss(actual) === 0) return 0;
  const free = couples.filter(([a, b]) => board.cells[a] === DEALT && board.cells[b] === DEALT);
  let twins = actual;
  for (let tries = free.length * TRADES_PER_COUPLE; tries > 0 && miss(twins) > 0; tries--) {
    const one = free[randomBelow(random, free.length)];
    const other = free[randomBelow(random, free.length)];
    const gain = trade(deal, one, other);
    if (miss(twins + gain) < miss(twins)) twins += gain;
    else trade(deal, one, other);
  }
  return miss(twins);
}

/** Twins that the author fixed are left out of both counts. */
function countTwins(board: Grid, deal: Grid): { fair: number; actual: number } {
  const { cells, stride, matching } = board;
  const { kind, wants } = matching;
  const faces = deal.cells;
  const dealt = tally([]);
  /** By kind, how many sides of `?` tiles touch a tile of it. */
  const sides = tally([]);
  let total = 0;
  let actual = 0;
  for (let spot = 0; spot < cells.length; spot++) {
    const value = cells[spot];
    if (!isTile(value)) continue;
    const wanted = wants[faces[spot]];
    // The tile to the right, then the one below.
    for (let side = spot + 1; side <= spot + stride; side += stride - 1) {
      if (Math.max(value, cells[side]) !== DEALT) continue;
      sides[kind[Math.min(value, cells[side])]]++;
      if (wanted === kind[faces[side]]) actual++;
    }
    if (value !== DEALT) continue;
    dealt[kind[faces[spot]]]++;
    total++;
  }
  const fair = dealt.reduce((sum, count, face) => {
    if (count === 0) return sum;
    const partners = matching.paired ? dealt[wants[face]] : count - 1;
    const dealtSides = sides[DEALT] * partners / Math.max(1, total - 1);
    return sum + (sides[wants[face]] + dealtSides) * count / total;
  }, 0);
  return { fair, actual };
}

/** Swaps the faces of two couples. Returns the change in the number of twins. */
function trade(deal: Grid, [a, b]: Pair, [c, d]: Pair): number {
  const { cells } = deal;
  const [faceA, faceB, faceC, faceD] = [cells[a], cells[b], cells[c], cells[d]];
  return setFace(deal, a, faceC) + setFace(deal, b, faceD) + setFace(deal, c, faceA) +
    setFace(deal, d, faceB);
}

function setFace(deal: Grid, spot: Spot, face: number): number {
  const before = twinsOf(deal, spot);
  deal.cells[spot] = face;
  return twinsOf(deal, spot) - before;
}

function twinsOf({ cells, stride, matching: { kind, wants } }: Grid, spot: Spot): number {
  const wanted = wants[cells[spot]];
  return Number(kind[cells[spot - 1]] === wanted) + Number(kind[cells[spot + 1]] === wanted) +
    Number(kind[cells[spot - stride]] === wanted) + Number(kind[cells[spot + stride]] === wanted);
}
