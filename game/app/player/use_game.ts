import type { Game } from "../../core/game.ts";
import { loadRules } from "../../level/games.ts";
import { usePane } from "../../ui/input/pane.tsx";
import { type Loaded, useAsync } from "../../ui/page/use_async.ts";
import type { Theme } from "../../ui/view.ts";
import type { Clock } from "../../ui/wall_clock.ts";
import {
  engineFiles,
  engineShare,
  type GameParts,
  loadLooks,
  loadWithEngine,
} from "./game_parts.ts";
import type { Level } from "../../core/level.ts";

/** What a player takes from whoever shows it. */
export interface Surroundings {
  /** By default the wall clock. */
  clock?: Clock;
  /** Replaces the game's own art, or the colours that CSS gives the player. */
  theme?: Partial<Theme>;
}

/**
 * Loads a game and gives what `prepare` makes of it, again whenever `inputs` change. With `early`
 * it does not wait for a large engine, which gets the network once all else has come.
 */
export function useGame<T>(
  level: Level,
  { theme, early }: Surroundings & { early?: boolean },
  prepare: (parts: { game: Game }, signal: AbortSignal) => T | Promise<T>,
  inputs: unknown[],
): Loaded<GameParts & T> & { progress?: number } {
  const pane = usePane();
  const name = level.game;
  const defers = early && engineFiles(name).length > 0;
  const { value, failure } = useAsync(async (signal) => {
    const rules = defers ? loadRules(name) : loadWithEngine(name);
    const [game, prepared, looks] = await Promise.all([
      rules,
      rules.then((game) => prepare({ game }, signal)),
      loadLooks(level, pane.element),
    ]);
    return { game, view: looks.view, theme: { ...looks.theme, ...theme }, ...prepared };
  }, inputs);
  const engine = useAsync(async () => value && defers && await loadWithEngine(name), [value]);
  if (engine.failure) return { failure: engine.failure };
  return { value, failure, progress: value || defers ? undefined : engineShare(name).value };
}
