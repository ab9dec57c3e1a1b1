/** The registry of rules. Every part loads on demand, so a page pays only for what it opens. */
import type { Game } from "../core/game.ts";
import type { LevelFormat } from "../core/level.ts";
import type { Solver } from "../core/solver.ts";

interface Parts {
  format(): Promise<{ default: LevelFormat }>;
  rules(): Promise<{ default: Game }>;
  solver(): Promise<{ default: Solver }>;
}

const GAMES: Record<string, Parts> = {
  link: {
    format: () => import("../link/level.ts"),
    rules: () => import("../link/rules.ts"),
    solver: () => import("../link/solver.ts"),
  },
  ricochet: {
    format: () => import("../ricochet/level.ts"),
    rules: () => import("../ricochet/rules.ts"),
    solver: () => import("../ricochet/solver.ts"),
  },
  blocks: {
    format: () => import("../blocks/level.ts"),
    rules: () => import("../blocks/rules.ts"),
    solver: () => import("../blocks/solver.ts"),
  },
};

/** In the order that players see them. */
export const GAME_NAMES: string[] = Object.keys(GAMES);

export async function loadFormat(name: string): Promise<LevelFormat> {
  return (await GAMES[name].format()).default;
}

/** A game's rules, ready to run. */
export async function loadGame(name: string): Promise<Game> {
  const game = (await GAMES[name].rules()).default;
  await game.ready?.();
  return game;
}

/** A game's solver, with the rules under it ready to run. */
export async function loadSolver(name: string): Promise<Solver> {
  const [solver] = await Promise.all([GAMES[name].solver(), loadGame(name)]);
  return solver.default;
}
