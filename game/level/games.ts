/** The registry of rules. Every part loads on demand, so a page pays only for what it opens. */
import type { Game } from "../core/game.ts";
import type { LevelGenerator } from "../core/generator.ts";
import type { LevelFormat } from "../core/level.ts";
import type { Solver } from "../core/solver.ts";

interface Parts {
  format(): Promise<{ default: LevelFormat }>;
  rules(): Promise<{ default: Game }>;
  solver(): Promise<{ default: Solver }>;
  generator(): Promise<{ default: LevelGenerator }>;
}

const GAMES = {
  link: {
    format: () => import("../link/level.ts"),
    rules: () => import("../link/rules.ts"),
    solver: () => import("../link/solver.ts"),
    generator: () => import("../link/generator.ts"),
  },
  ricochet: {
    format: () => import("../ricochet/level.ts"),
    rules: () => import("../ricochet/rules.ts"),
    solver: () => import("../ricochet/solver.ts"),
    generator: () => import("../ricochet/generator.ts"),
  },
  blocks: {
    format: () => import("../blocks/level.ts"),
    rules: () => import("../blocks/rules.ts"),
    solver: () => import("../blocks/solver.ts"),
    generator: () => import("../blocks/generator.ts"),
  },
} satisfies Record<string, Parts>;

/** Every other registry is keyed by this, so the compiler names what a new game lacks. */
export type GameName = keyof typeof GAMES;

/** In the order that players see them. */
export const GAME_NAMES: string[] = Object.keys(GAMES);

/** A game's entry in a registry. Levels name their game in a plain string, which the reader checks. */
export function entryFor<Entry>(registry: Record<GameName, Entry>, game: string): Entry {
  if (Object.hasOwn(registry, game)) return registry[game as GameName];
  throw new TypeError(`Expected one of ${GAME_NAMES.join(", ")} as the game, got "${game}"`);
}

export async function loadFormat(name: string): Promise<LevelFormat> {
  return (await entryFor<Parts>(GAMES, name).format()).default;
}

/** A game's rules, which can start a level but not yet run it: see `Game.ready`. */
export async function loadRules(name: string): Promise<Game> {
  return (await entryFor<Parts>(GAMES, name).rules()).default;
}

/** A game's rules, ready to run. */
export async function loadGame(name: string): Promise<Game> {
  const game = await loadRules(name);
  await game.ready?.();
  return game;
}

/** A game's solver, with the rules under it ready to run. */
export async function loadSolver(name: string): Promise<Solver> {
  const [solver] = await Promise.all([entryFor<Parts>(GAMES, name).solver(), loadGame(name)]);
  return solver.default;
}

/** A game's generator, with the rules under it ready to run. */
export async function loadGenerator(name: string): Promise<LevelGenerator> {
  const [part] = await Promise.all([entryFor<Parts>(GAMES, name).generator(), loadGame(name)]);
  return part.default;
}
