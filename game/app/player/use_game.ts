import { useState } from "preact/hooks";
import { usePane } from "../../ui/input/pane.tsx";
import { type Loaded, useAsync } from "../../ui/page/use_async.ts";
import type { Theme } from "../../ui/view.ts";
import type { Clock } from "../../ui/wall_clock.ts";
import { type GameParts, loadGameParts } from "./game_parts.ts";
import type { Level } from "../../core/level.ts";

/** What a player takes from whoever shows it. */
export interface Surroundings {
  /** By default the wall clock. */
  clock?: Clock;
  /** Replaces the game's own art, or the colours that CSS gives the player. */
  theme?: Partial<Theme>;
}

/** Loads a game and gives what `prepare` makes of it, again whenever `inputs` change. */
export function useGame<T>(
  level: Level,
  { theme }: Surroundings,
  prepare: (parts: GameParts, signal: AbortSignal) => T | Promise<T>,
  inputs: unknown[],
): Loaded<GameParts & T> & { progress?: number } {
  const pane = usePane();
  const [progress, onProgress] = useState<number>();
  const loaded = useAsync(async (signal) => {
    const parts = await loadGameParts(level, { element: pane.element, onProgress });
    return { ...parts, theme: { ...parts.theme, ...theme }, ...await prepare(parts, signal) };
  }, inputs);
  return { ...loaded, progress };
}
