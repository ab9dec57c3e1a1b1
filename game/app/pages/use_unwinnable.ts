import type { Level } from "../../core/level.ts";
import { useAsync } from "../../ui/page/use_async.ts";
import { ask } from "../../ui/solving/ask.ts";
import { engineFiles } from "../player/game_parts.ts";

/**
 * Whether the solver has shown that a level cannot be won; false while it works. A game with a
 * large engine is not asked, since a list of levels must not load one.
 */
export function useUnwinnable(level: Level | undefined): boolean {
  const { value } = useAsync(async (signal) => {
    if (!level || engineFiles(level.game).length > 0) return;
    return (await ask(level.game, { signal }).assess(level)).verdict;
  }, [level]);
  return value === "unwinnable";
}
