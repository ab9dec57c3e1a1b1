import type { Game } from "../../core/game.ts";
import type { Level } from "../../core/level.ts";
import { type Message, message, Refusal } from "../../core/message.ts";
import type { Proof, Setup } from "../../core/moves.ts";
import { MAX_SEED } from "../../core/random.ts";
import { type Replay, rerun } from "../../core/replay.ts";
import { type Run, startRun } from "../../core/run.ts";
import type { Deal } from "../../core/solver.ts";

/** One go at a level. Each new object starts a new game. */
export interface Attempt {
  level: Level;
  /** By default a new one. */
  seed?: number;
  /** The version of the dealer; by default the newest. */
  dealer?: number;
  /** Takes the place of the seed and its deal, to give just the game that someone else had. */
  setup?: Setup;
  /** Without the clocks, if the level has any. */
  relaxed?: boolean;
  /** The stored game to go on with or, if it is over, to show the result of. */
  resume?: Proof;
  /** Whether play begins at once, without the start dialog. */
  eager?: boolean;
}

export interface Begun {
  run: Run;
  /** Whether the run is that of the stored game. */
  resumed: boolean;
  /** Whether the stored game was over already. */
  over?: boolean;
  /** Whether a clock was taken away. */
  relaxed: boolean;
  /** Says that the deal is not known to be winnable. */
  warning?: Message;
  /** Says that the stored game could not be resumed whole. */
  damage?: Message;
}

/** The level as this attempt plays it. */
export function levelOf({ level, relaxed }: Attempt, game: Game): Level {
  return relaxed ? { ...game.relax?.(level) ?? level, timeLimit: 0 } : level;
}

/** Whether relaxed play would take a clock away: the time limit, or one of the game's own. */
export function hasClock(level: Level, game: Game): boolean {
  return JSON.stringify(levelOf({ level, relaxed: true }, game)) !== JSON.stringify(level);
}

/** Resumes the attempt's stored game as far as it can be, or else starts a new one. */
export async function begin(
  attempt: Attempt,
  game: Game,
  deal: (level: Level, seed: number, dealer?: number) => Promise<Deal>,
): Promise<Begun> {
  const level = levelOf(attempt, game);
  const relaxed = Boolean(attempt.relaxed) && hasClock(attempt.level, game);
  let damage: Message | undefined;
  try {
    if (attempt.resume) {
      const stored = resumeLegalMoves(game, { ...attempt.resume, level });
      return { ...stored, resumed: true, over: stored.run.state.outcome !== "playing", relaxed };
    }
  } catch {
    damage = message("app.gameDamaged");
  }
  const seed = attempt.seed ?? Math.floor(Math.random() * MAX_SEED);
  const { setup, warning }: Deal = game.dealt && !attempt.setup
    ? await deal(level, seed, attempt.dealer)
    : { setup: attempt.setup ?? { seed } };
  return { run: startRun(game, level, setup), resumed: false, relaxed, warning, damage };
}

function resumeLegalMoves(game: Game, replay: Replay): Pick<Begun, "run" | "damage"> {
  try {
    return { run: rerun(game, replay) };
  } catch (error) {
    const legal = error instanceof Refusal ? Number(/^moves\[(\d+)/.exec(error.path)?.[1]) : 0;
    if (!legal) throw error;
    const run = rerun(game, { ...replay, moves: replay.moves.slice(0, legal), duration: 0 });
    return { run, damage: message("app.gameCutShort", { number: legal + 1 }) };
  }
}
