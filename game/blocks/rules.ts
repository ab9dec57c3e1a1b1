/** The rules of Blocks. A move that is blocked, or that the level bars, does nothing: none is illegal. */
import type { Game } from "../core/game.ts";
import { type Message, message } from "../core/message.ts";
import { loseLife, starsByLives, startState, win } from "../core/state.ts";
import { advanceInSteps } from "../core/stepping.ts";
import { fall, isOverdue, lower, startFalling, steer } from "./field/falling.ts";
import {
  type Field,
  isFull,
  shifted,
  startingField,
  turned,
  withoutFullRows,
  withPiece,
} from "./field/field.ts";
import { type Direction, HALF_TURN, type Kind, spawn } from "./field/pieces.ts";
import { award, linesCounted, spinOf } from "./field/scoring.ts";
import { type Attempt, type BlocksEvent, type BlocksState, rowsToGo, speedOf } from "./state.ts";
import { type Supply, supplyOf } from "./field/supply.ts";
import {
  type ActionName,
  allows,
  type BlocksAction,
  type BlocksLevel,
  NEWER_ACTIONS,
  optionsOf,
} from "./types.ts";

const SOFT_POINTS = 1;
const HARD_POINTS = 2;

function newAttempt(level: BlocksLevel, field: Field, supply: Supply): Attempt {
  return {
    field,
    falling: startFalling(field, spawn(supply(0)!, level.size)),
    taken: 1,
    held: undefined,
    holdUsed: false,
    lines: 0,
    counted: 0,
    streak: { clears: 0, hard: false },
    score: 0,
  };
}

function copyOf(attempt: Attempt): Attempt {
  const { field, falling, taken, held, holdUsed, lines, counted, streak, score } = attempt;
  const unshared = { falling: { ...falling }, streak: { ...streak } };
  return { field, taken, held, holdUsed, lines, counted, score, ...unshared };
}

/** Notes how things stand as a piece comes into play, for undo to come back to. */
function remember(state: BlocksState): void {
  if (allows(state.level, "undo")) state.history.push(copyOf(state));
}

/** Takes back the last piece that locked in this life. */
function undo(state: BlocksState): void {
  if (state.history.length < 2) return;
  state.history.pop();
  Object.assign(state, copyOf(state.history.at(-1)!), { undone: true });
  state.events.push({ type: "undo" });
}

function slide({ field, falling, events }: BlocksState, direction: 1 | -1): void {
  const piece = shifted(field, falling.piece, direction, 0);
  if (!piece) return;
  steer(falling, field, piece);
  events.push({ type: "slide" });
}

function turn({ field, falling, events }: BlocksState, direction: Direction): void {
  const result = turned(field, falling.piece, direction);
  // Once the lock delay is spent no kick may lift the piece, or turning could keep it up for ever.
  if (!result || (isOverdue(falling) && result.piece.y > falling.piece.y)) return;
  // Only the last kick of a quarter turn makes a mini T-spin a full one.
  steer(falling, field, result.piece, direction === HALF_TURN ? 0 : result.kick);
  events.push({ type: "turn" });
}

function softDrop(state: BlocksState): void {
  if (!lower(state.falling, state.field)) return;
  state.score += SOFT_POINTS;
  state.events.push({ type: "soft" });
}

function hardDrop(state: BlocksState): void {
  let rows = 0;
  while (lower(state.falling, state.field)) rows++;
  state.score += rows * HARD_POINTS;
  state.events.push({ type: "drop", piece: state.falling.piece, rows });
  lock(state);
}

function hold(state: BlocksState): void {
  if (state.holdUsed) return;
  const kind = state.held ?? takeFromSupply(state);
  if (!kind) return;
  state.held = state.falling.piece.kind;
  state.holdUsed = true;
  bringIn(state, kind);
  state.events.push({ type: "hold" });
}

function lock(state: BlocksState): void {
  const { field, falling, events } = state;
  const speed = speedOf(state);
  const filled = withPiece(field, falling.piece);
  const lines = filled.rows.filter(({ cells }) => isFull(cells)).length;
  const awarded = award(state.streak, lines, spinOf(field, falling), speed);
  state.field = withoutFullRows(filled);
  state.lines += lines;
  state.counted += linesCounted(optionsOf(state.level).counts, lines, awarded.spin !== "none");
  state.locked++;
  state.score += awarded.points;
  events.push({ type: "lock", piece: falling.piece, field, award: awarded });

  if (rowsToGo(state) === 0) return win(state);
  if (state.field.rows.length > state.level.size[1]) {
    return fail(state, message("blocks.toppedOut"));
  }
  const kind = takeFromSupply(state) ?? takeHeld(state);
  if (!kind) return fail(state, message("blocks.outOfPieces"));
  state.holdUsed = false;
  bringIn(state, kind);
  remember(state);
  if (speedOf(state) > speed) events.push({ type: "faster" });
}

function takeFromSupply(state: BlocksState): Kind | undefined {
  const kind = state.supply(state.taken);
  if (kind) state.taken++;
  return kind;
}

function takeHeld(state: BlocksState): Kind | undefined {
  const kind = state.held;
  state.held = undefined;
  return kind;
}

function bringIn(state: BlocksState, kind: Kind): void {
  state.falling = startFalling(state.field, spawn(kind, state.level.size));
}

function fail(state: BlocksState, cause: Message): void {
  // An endless level is one run, whatever its lives.
  if (state.level.goal === "endless") state.lives = 1;
  loseLife(state, cause);
  if (state.outcome !== "playing") return;
  state.events.push({ type: "restart", field: state.field, cause });
  state.lostAttempts.push({ score: state.score, lines: state.lines });
  Object.assign(state, newAttempt(state.level, state.firstField, state.supply), { history: [] });
  remember(state);
}

const MOVES: Record<ActionName, (state: BlocksState) => void> = {
  left: (state) => slide(state, -1),
  right: (state) => slide(state, 1),
  cw: (state) => turn(state, 1),
  ccw: (state) => turn(state, -1),
  flip: (state) => turn(state, HALF_TURN),
  soft: softDrop,
  hard: hardDrop,
  hold,
  undo,
};

const isUndo = (action: BlocksAction): boolean => action.do === "undo";

const rules: Game<BlocksState, BlocksAction> = {
  stepped: true,
  start(level, { seed }): BlocksState {
    const firstField = startingField(level, seed);
    const supply = supplyOf(level, seed);
    const attempt = newAttempt(level, firstField, supply);
    const common = startState<BlocksLevel, BlocksEvent>(level);
    const records = { history: [], undone: false, locked: 0, lostAttempts: [] };
    const state = { ...common, ...attempt, ...records, firstField, supply };
    remember(state);
    return state;
  },
  advance(state, time): void {
    advanceInSteps(state, time, () => {
      if (fall(state.falling, state.field, speedOf(state))) lock(state);
    });
  },
  apply(state, action): void {
    if (allows(state.level, action.do)) MOVES[action.do](state);
  },
  stars: (state) => Math.min(starsByLives(state), state.undone ? 2 : 3),
  isHelp: isUndo,
  keepsOffTables: isUndo,
  formatOf: (action) => NEWER_ACTIONS.includes(action.do) ? 2 : 1,
  summary: ({ field, lines }) => ({ board: field.rows.map(({ cells }) => cells).reverse(), lines }),
  isEndless: (level) => level.goal === "endless",
};

export default rules;
