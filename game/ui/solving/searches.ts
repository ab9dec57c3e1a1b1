import { assess } from "../../core/assess.ts";
import type { Wishes } from "../../core/generator.ts";
import type { Level } from "../../core/level.ts";
import type { Search } from "../../core/search.ts";
import { loadGame, loadGenerator, loadSolver } from "../../level/games.ts";

type Task = (...args: unknown[]) => Search<unknown>;

/** Starts one of a game's searches by its name. */
export async function startSearch(
  game: string,
  task: string,
  args: unknown[],
): Promise<Search<unknown>> {
  if (task === "generate") return (await loadGenerator(game)).generate(args[0] as Wishes);
  if (task === "daily") {
    return (await import("../../level/dailies.ts")).makeDaily(game, args[0] as number);
  }
  const solver = await loadSolver(game);
  if (task === "assess") return assess(await loadGame(game), solver, args[0] as Level);
  return (solver as unknown as Record<string, Task>)[task](...args);
}
