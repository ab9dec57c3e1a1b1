/** Measures how hard a level is. */
import { message } from "../../core/message.ts";
import { type Random, seededRandom } from "../../core/random.ts";
import { setupOf } from "../../core/replay.ts";
import type { Move, Proof } from "../../core/moves.ts";
import { advanceRun, playMove, startRun } from "../../core/run.ts";
import type { Search } from "../../core/search.ts";
import type { Study } from "../../core/solver.ts";
import { suggestTimeLimit } from "../../core/time_limit.ts";
import { type Field, shifted } from "../field/field.ts";
import type { Piece } from "../field/pieces.ts";
import { comfortableTime } from "../problems.ts";
import rules from "../rules.ts";
import { speedOf } from "../state.ts";
import { type BlocksAction, type BlocksLevel, RANGES } from "../types.ts";
import { type Position, positionsAfter, puzzleOf } from "./positions.ts";

const HASTY_GAMES = 40;
/** A hasty player who lasts this many pieces is taken to win. */
const HASTY_PIECES = 120;
/** How far a hasty player misjudges a stack: about the cost of a small hole. */
const HASTY_ERROR = 120;
/** How often a hasty player thinks of sliding or spinning a piece under an overhang. */
const SEES_TUCKS = 0.7;

export function* study(level: BlocksLevel, proof?: Proof): Search<Study<BlocksLevel>> {
  if (level.goal === "endless") return { facts: [], suggestions: [] };
  let wins = 0;
  for (let game = 0; game < HASTY_GAMES; game++) {
    if (hastyPlayerWins(level, game)) wins++;
    yield game / HASTY_GAMES;
  }
  const hasty = message("blocks.factHasty", { wins, games: HASTY_GAMES });
  if (!proof) return { facts: [hasty], suggestions: [] };

  const { pieces, tucks, speed } = measure(level, proof);
  const perMinute = level.timeLimit ? Math.ceil(pieces * 60 / level.timeLimit) : 0;
  // Each measure removes a share of the remaining ease, so any one alone can make a level hard.
  const ease = [
    0.7 * (1 - wins / HASTY_GAMES),
    0.35 * saturate(pieces, 30),
    0.35 * saturate(tucks, 2),
    0.8 * Math.min(1, (speed - 1) / (RANGES.startLevel[1] - 1)),
    0.5 * saturate(perMinute, 60),
  ].reduce((left, share) => left * (1 - share), 1);
  return {
    difficulty: 1 - ease,
    headline: message("blocks.winnableIn", { count: pieces }),
    facts: [
      hasty,
      ...tucks > 0 ? [message("blocks.factTucks", { count: tucks })] : [],
      ...perMinute > 0 ? [message("blocks.factPace", { count: perMinute })] : [],
    ],
    suggestions: suggestTimeLimit(level, comfortableTime(pieces)),
  };
}

/** From 0 towards 1, and a half at `half`. */
function saturate(value: number, half: number): number {
  return value / (value + half);
}

/** A player who takes what looks best for each piece, with no thought for the next. */
function hastyPlayerWins(level: BlocksLevel, seed: number): boolean {
  const puzzle = puzzleOf(level, seed);
  const random = seededRandom(seed);
  let position: Position | undefined = puzzle.first;
  while (position && !position.won && position.placed < HASTY_PIECES) {
    position = hastyChoice(positionsAfter(puzzle, position), random);
  }
  return position !== undefined;
}

function hastyChoice(positions: Position[], random: Random): Position | undefined {
  let best: Position | undefined;
  let lowest = Infinity;
  const seesTucks = random() < SEES_TUCKS;
  for (const position of positions) {
    if (position.from?.placement.tucked && !seesTucks) continue;
    if (position.won) return position;
    const cost = position.cost + random() * HASTY_ERROR;
    if (cost < lowest) [best, lowest] = [position, cost];
  }
  return best;
}

function measure(
  level: BlocksLevel,
  proof: Proof,
): { pieces: number; tucks: number; speed: number } {
  const run = startRun(rules, level, setupOf(proof));
  for (const move of proof.moves) playMove(run, move as Move<BlocksAction>);
  advanceRun(run, proof.duration ?? 0);
  const locks = run.state.events.filter((event) => event.type === "lock");
  const tucks = locks.filter(({ field, piece }) => isTucked(field, piece)).length;
  return { pieces: locks.length, tucks, speed: speedOf(run.state) };
}

function isTucked(field: Field, piece: Piece): boolean {
  return field.rows.some((_, up) => !shifted(field, piece, 0, up + 1));
}
