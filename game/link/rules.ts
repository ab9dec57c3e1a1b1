import type { Game } from "../core/game.ts";
import type { Cell } from "../core/level.ts";
import { message, Refusal } from "../core/message.ts";
import { lose, loseLife, spendTime, starsByLives, startState, win } from "../core/state.ts";
import {
  copyGrid,
  gridOf,
  isOnBoard,
  isTile,
  type Pair,
  rowsOf,
  type Spot,
  spotAt,
} from "./board/grid.ts";
import { countTiles, isDealt } from "./board/marks.ts";
import { anyPair } from "./board/pairs.ts";
import { findPath } from "./board/paths.ts";
import { removePair, slopeOf } from "./board/settle.ts";
import {
  canAfford,
  hintCost,
  type LinkEvent,
  type LinkState,
  type MatchEvent,
  shuffleCost,
} from "./state.ts";
import { dealFault, isShuffleOf } from "./deal/supply.ts";
import type { LinkAction, LinkLevel, LinkSetup } from "./types.ts";
import { coversOf, extrasOf, isIced } from "./board/covers.ts";
import { isMiss, matches } from "./board/matching.ts";
import { dealtKinds, levelGrid, newerFields } from "./faces.ts";

const MATCH_POINTS = 10;
export const MAX_COMBO = 5;
export const COMBO_MS = 3000;

const game: Game<LinkState, LinkAction> = {
  stepped: false,
  dealt: true,
  start,
  advance,
  apply,
  stars: starsByLives,
  summary: ({ grid, level }) => ({
    board: rowsOf(grid),
    ...newerFields(level).covers.length > 0 && { covers: coversOf(grid) },
  }),
  isHelp: (action) => action.do !== "match" && action.do !== "miss",
  // Without a time limit a bonus does nothing, and a level that has no clock must come back equal.
  relax: (level) => ({ ...level, moveLimit: 0, timeBonus: level.timeLimit ? 0 : level.timeBonus }),
};

export default game;

function start(level: LinkLevel, { deal }: LinkSetup): LinkState {
  if (!deal && isDealt(level.board)) throw new Refusal(message("link.dealMissing"), "deal");
  const fault = deal && dealFault(levelGrid(level), dealtKinds(level), deal);
  if (fault) throw new Refusal(fault, "deal");
  const grid = levelGrid(level, deal);
  const tiles = countTiles(level.board);
  const { hints, shuffles } = newerFields(level);
  return {
    ...startState<LinkLevel, LinkEvent>(level),
    grid,
    slope: slopeOf(grid, level.gravity),
    tilesAtStart: tiles,
    tiles,
    fewestTiles: tiles,
    moveTimeLeft: moveTime(level),
    stuck: !anyPair(grid),
    history: [],
    shuffles: 0,
    freeHints: hints,
    freeShuffles: shuffles,
    misses: [],
  };
}

function moveTime({ moveLimit }: LinkLevel): number {
  return moveLimit ? moveLimit * 1000 : Infinity;
}

function advance(state: LinkState, time: number): void {
  if (state.stuck) {
    state.time = time;
    return;
  }
  const elapsed = Math.min(time - state.time, state.timeLeft, state.moveTimeLeft);
  state.time += elapsed;
  state.moveTimeLeft -= elapsed;
  if (state.moveTimeLeft === 0) lose(state, message("link.tooSlow"));
  spendTime(state, elapsed);
}

function apply(state: LinkState, action: LinkAction): void {
  if (action.do === "match") return match(state, action.a, action.b);
  if (action.do === "miss") miss(state, action.a, action.b);
  else if (action.do === "hint") hint(state);
  else if (action.do === "undo") undo(state);
  else shuffle(state, action.board);
  state.streak = undefined;
}

function match(state: LinkState, a: Cell, b: Cell): void {
  const { grid, streak, level } = state;
  const pair: Pair = [tileAt(state, a), tileAt(state, b)];
  const [face, otherFace] = pair.map((spot) => grid.cells[spot]);
  if (pair[0] === pair[1]) throw new Refusal(message("link.sameTile"));
  if (!matches(grid.matching, face, otherFace)) throw new Refusal(message("link.facesDiffer"));
  const path = findPath(grid, pair);
  if (!path) throw new Refusal(message("link.wayBlocked"));

  const chained = streak && state.time - streak.time <= COMBO_MS;
  const combo = chained ? Math.min(streak.combo + 1, MAX_COMBO) : 1;
  const spent = level.timeLimit ? level.timeLimit * 1000 - state.timeLeft : 0;
  const bonus = Math.min(level.timeBonus * 1000, spent);
  const points = MATCH_POINTS * combo;
  const before = copyGrid(grid);
  const changes = removeAndTrack(state, pair);
  const event: MatchEvent = {
    type: "match",
    pair,
    face,
    otherFace,
    path,
    ...changes,
    points,
    combo,
    bonus,
  };
  state.history.push({ grid: before, match: event });
  state.events.push(event);
  state.streak = { combo, time: state.time };
  state.score += points;
  state.timeLeft += bonus;
  state.tiles -= 2;
  if (state.tiles < state.fewestTiles) {
    state.fewestTiles = state.tiles;
    state.moveTimeLeft = moveTime(level);
  }

  if (state.tiles === 0) win(state);
  else if (!anyPair(grid)) {
    state.stuck = true;
    state.events.push({ type: "stuck" });
    loseLife(state, message("link.lastLifeStuck"));
  }
}

function miss(state: LinkState, a: Cell, b: Cell): void {
  const pair: Pair = [tileAt(state, a), tileAt(state, b)];
  const [one, other] = pair.map((spot) => state.grid.cells[spot]);
  if (!isMiss(state.grid.matching, one, other)) throw new Refusal(message("link.noMiss"));
  state.misses.push([Math.min(one, other), Math.max(one, other)]);
  state.events.push({ type: "miss", pair });
}

function tileAt({ grid }: LinkState, cell: Cell): Spot {
  const spot = spotAt(grid, ...cell);
  if (isOnBoard(grid, cell) && isTile(grid.cells[spot])) return spot;
  const key = isOnBoard(grid, cell) && isIced(grid, spot) ? "link.tileIsIced" : "link.noTile";
  throw new Refusal(message(key, { cell: `[${cell.join(", ")}]` }));
}

/** Gives one slide for each tile that moved, even if two pulls moved it. */
function removeAndTrack(
  { grid, slope }: LinkState,
  pair: Pair,
): Pick<MatchEvent, "slides" | "thawed" | "broken"> {
  const thawed: Spot[] = [];
  const broken: Spot[] = [];
  const cameFrom = new Map<Spot, Spot>();
  removePair(grid, slope, pair, (from, to) => {
    cameFrom.set(to, cameFrom.get(from) ?? from);
    cameFrom.delete(from);
  }, (spot) => (isTile(grid.cells[spot]) ? thawed : broken).push(spot));
  return { slides: [...cameFrom].map(([to, from]) => [from, to]), thawed, broken };
}

function hint(state: LinkState): void {
  if (state.stuck) throw new Refusal(message("link.noPairToHint"));
  pay(state, hintCost(state));
  if (state.freeHints > 0) state.freeHints--;
  state.events.push({ type: "hint" });
}

function undo(state: LinkState): void {
  const last = state.history.pop();
  if (!last) throw new Refusal(message("link.nothingToUndo"));
  const { pair, slides, thawed, broken, points, bonus } = last.match;
  state.grid = last.grid;
  state.tiles += 2;
  state.score -= points;
  state.stuck = false;
  state.events.push({ type: "undo", pair, slides, thawed, broken });
  spendTime(state, bonus);
}

function shuffle(state: LinkState, board: string[]): void {
  if (!isShuffleOf(state.grid, board)) throw new Refusal(message("link.shuffleDiffers"));
  pay(state, shuffleCost(state));
  if (state.freeShuffles > 0 && !state.stuck) state.freeShuffles--;
  state.grid = gridOf(board, extrasOf(state.grid));
  state.history = [];
  state.shuffles++;
  state.stuck = !anyPair(state.grid);
  state.events.push({ type: "shuffle" });
}

function pay(state: LinkState, cost: number): void {
  if (!canAfford(state, cost)) throw new Refusal(message("link.lastLife"));
  state.lives -= cost;
}
