import { useLayoutEffect } from "preact/hooks";
import type { Game } from "../../core/game.ts";
import type { Level } from "../../core/level.ts";
import type { Message } from "../../core/message.ts";
import { MAX_SEED } from "../../core/random.ts";
import { type Replay, rerun } from "../../core/replay.ts";
import { startRun } from "../../core/run.ts";
import { ask } from "../../ui/solving/ask.ts";
import { createSession, type Session } from "../../ui/session.ts";
import { type Loaded, useAsync } from "../../ui/page/use_async.ts";
import type { Theme, View } from "../../ui/view.ts";
import { loadKit } from "./kit.ts";

/** One go at a level. Each new object starts a new game. */
export interface Attempt {
  level: Level;
  /** By default a new one. */
  seed?: number;
  /** Without the clocks. */
  relaxed?: boolean;
  /** The game to go on with. */
  resume?: Replay;
  /** Whether play begins at once, without the start dialog. */
  eager?: boolean;
}

export interface Sitting {
  session: Session;
  view: View;
  theme: Theme;
  warning?: Message;
}

/** The level as this attempt plays it. */
export function levelOf({ level, relaxed }: Attempt, game: Game): Level {
  return relaxed ? { ...game.relax?.(level) ?? level, timeLimit: 0 } : level;
}

/** Loads the game, deals, and keeps a session for as long as the attempt lasts. */
export function useSession(attempt: Attempt): Loaded<Sitting> {
  const loaded = useAsync(async (signal): Promise<Sitting> => {
    const { game, view, theme } = await loadKit(attempt.level.game);
    const level = levelOf(attempt, game);
    const seed = attempt.seed ?? Math.floor(Math.random() * MAX_SEED);
    const { setup, warning } = game.dealt && !attempt.resume
      ? await ask(level.game, { signal }).deal(level, seed)
      : { setup: { seed }, warning: undefined };
    signal.throwIfAborted();
    const session = createSession(
      attempt.resume ? rerun(game, attempt.resume) : startRun(game, level, setup),
    );
    signal.addEventListener("abort", session.dispose);
    return { session, view, theme, warning };
  }, [attempt]);

  const session = loaded.value?.session;
  useLayoutEffect(() => {
    if (!session) return;
    const pauseIfHidden = (): void => document.hidden ? session.pause() : undefined;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    document.addEventListener("visibilitychange", pauseIfHidden, options);
    // What comes in takes a while to read, and its refusal would cover a running game.
    for (const type of ["dragenter", "drop", "paste"]) {
      addEventListener(type, session.pause, options);
    }
    return () => listening.abort();
  }, [session]);
  return loaded;
}
