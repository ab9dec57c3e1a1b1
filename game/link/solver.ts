import { LIMITS } from "../core/limits.ts";
import { type Message, message } from "../core/message.ts";
import { seededRandom } from "../core/random.ts";
import { proofFault, type Replay, setupOf } from "../core/replay.ts";
import { playMove, startRun } from "../core/run.ts";
import { dealerOf, FIRST_DEALER, type Move } from "../core/moves.ts";
import type { Search } from "../core/search.ts";
import type { Deal, Finding, OnlyDealer, Solver } from "../core/solver.ts";
import { dealBlindly, DEALER_VERSION, dealLevel, shuffleRows } from "./deal/dealer.ts";
import type { Gravity } from "./board/gravity.ts";
import { cellOf, type Grid, type GridExtras, gridOf, type Pair, rowsOf } from "./board/grid.ts";
import { DEFAULT_BUDGET, findLine } from "./search/lines.ts";
import { isDealt } from "./board/marks.ts";
import { missesOf } from "./board/misses.ts";
import { anyPair } from "./board/pairs.ts";
import game from "./rules.ts";
import { slopeOf } from "./board/settle.ts";
import { study } from "./search/study.ts";
import type { LinkAction, LinkLevel, LinkSetup } from "./types.ts";
import { extrasOf } from "./board/covers.ts";

export interface LinkSolver extends Required<Omit<Solver<LinkLevel>, "inspect">> {
  /** The pair to show, or nothing if the position is already lost. */
  hint(rows: string[], gravity: Gravity, extras?: GridExtras): Search<Pair | undefined>;
  shuffle: typeof shuffleRows;
}

const solver: LinkSolver = {
  solve,
  study,
  deal,
  audit,
  misses: missesOf,
  hint,
  shuffle: shuffleRows,
};

export default solver;

/** How far apart a proof's matches are, so that it can be watched. Tight clocks shorten it. */
const PROOF_PACE_MS = 800;
/** Smaller than the usual budget, since a player is waiting for the answer. */
export const HINT_BUDGET = DEFAULT_BUDGET / 16;

function* solve(level: LinkLevel, seed: number): Search<Finding> {
  const dealing = yield* dealLevel(level, seed);
  if (dealing === "unknown") return { verdict: "unknown", reason: message("link.undecided") };
  if (dealing === "none") {
    const reason = message(isDealt(level.board) ? "link.noDealClears" : "link.noOrderClears");
    return { verdict: "unwinnable", reason };
  }
  const { deal, line } = dealing;
  const clock = level.timeLimit * 1000 || LIMITS.replayMs;
  const pace = Math.min(PROOF_PACE_MS, Math.floor((clock - 1) / line.length));
  const moves = line.map(([a, b], index): Move<LinkAction> => (
    { t: (index + 1) * pace, do: "match", a: cellOf(deal, a), b: cellOf(deal, b) }
  ));
  return { verdict: "winnable", proof: { format: 1, ...setupWith(level, seed, deal), moves } };
}

function* deal(level: LinkLevel, seed: number, dealer: number = DEALER_VERSION): Search<Deal> {
  const dealing = yield* dealLevel(level, seed, dealer);
  const dealt = typeof dealing === "string"
    ? standIn(level, seed, dealing)
    : { setup: setupWith(level, seed, dealing.deal) };
  const setup: LinkSetup = { ...dealt.setup, dealer };
  return { ...dealt, setup };
}

/** The deal of a level for which the dealer found none that clears. */
export function standIn(level: LinkLevel, seed: number, dealing: "none" | "unknown"): Deal {
  if (level.solution && !proofFault(game, level, level.solution)) {
    const proven: LinkSetup = level.solution;
    return { setup: setupWith(level, seed, gridOf(proven.deal ?? level.board)) };
  }
  return {
    setup: setupWith(level, seed, dealBlindly(level, seed)),
    warning: message(dealing === "none" ? "link.cannotClear" : "link.mayNotClear"),
  };
}

function setupWith(level: LinkLevel, seed: number, deal: Grid): LinkSetup {
  return { seed, dealer: DEALER_VERSION, ...isDealt(level.board) && { deal: rowsOf(deal) } };
}

function* audit(replay: Replay<LinkLevel>, only?: OnlyDealer): Search<Message | undefined> {
  const { level, seed } = replay;
  const claimed: LinkSetup = setupOf(replay);
  const dealer = dealerOf(claimed);
  if (dealer < FIRST_DEALER || dealer > DEALER_VERSION) return message("link.otherDealer");
  if (isDealt(level.board)) {
    const wanted = only === "newest" ? DEALER_VERSION : only ?? dealer;
    if (dealer !== wanted) return message("link.otherDealer");
    const given: LinkSetup = (yield* deal(level, seed, dealer)).setup;
    if (given.deal?.join() !== claimed.deal?.join()) return message("link.forgedDeal");
  }
  const run = startRun(game, level, claimed);
  for (const move of replay.moves as Move<LinkAction>[]) {
    if (move.do === "shuffle") {
      const { grid, shuffles } = run.state;
      const given = yield* shuffleRows(rowsOf(grid), level.gravity, seed, shuffles, extrasOf(grid));
      if (given?.join() !== move.board.join()) return message("link.forgedShuffle");
    }
    playMove(run, move);
    run.state.events.length = 0;
    yield run.moves.length / replay.moves.length;
  }
}

function* hint(rows: string[], gravity: Gravity, extras?: GridExtras): Search<Pair | undefined> {
  const grid = gridOf(rows, extras);
  const line = yield* findLine(grid, slopeOf(grid, gravity), seededRandom(0), HINT_BUDGET);
  if (line === "none") return;
  return line === "unknown" ? anyPair(grid) : line[0];
}
