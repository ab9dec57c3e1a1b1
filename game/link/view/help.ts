/** Hints and shuffles, which the worker finds. */
import { type ReadonlySignal, signal } from "@preact/signals";
import { ask, type Asker } from "../../ui/solving/ask.ts";
import { toastError } from "../../ui/controls/notices.tsx";
import type { Session } from "../../ui/session.ts";
import { type Pair, rowsOf } from "../board/grid.ts";
import { WALL_MARK } from "../board/marks.ts";
import type { LinkSolver } from "../solver.ts";
import type { LinkState } from "../state.ts";
import type { LinkAction } from "../types.ts";
import { extrasOf } from "../board/covers.ts";

export type LinkSession = Session<LinkState, LinkAction>;

export interface Help {
  /** False once it is known that no arrangement of the tiles can be cleared. */
  canShuffle: ReadonlySignal<boolean>;
  /** Each calls `then`, with nothing if none was found. A move made meanwhile cancels the call. */
  findHint(then: (pair?: Pair) => void): void;
  findShuffle(then: (rows?: string[]) => void): void;
  boardChanged(): void;
  dispose(): void;
}

export function createHelp({ state, run, watching }: LinkSession): Help {
  const { board, gravity, game } = state.level;
  const canShuffle = signal(true);
  // Without walls or ice, any tiles can be arranged to clear.
  const mayLackShuffle = !watching &&
    (state.grid.under !== undefined || board.some((row) => row.includes(WALL_MARK)));
  let position = new AbortController();
  let shuffle: Promise<string[] | undefined> | undefined;
  let waiting = false;

  const solver = (): Asker<LinkSolver> => ask<LinkSolver>(game, { signal: position.signal });

  function nextShuffle(): Promise<string[] | undefined> {
    return shuffle ??= solver().shuffle(
      rowsOf(state.grid),
      gravity,
      run.setup.seed,
      state.shuffles,
      extrasOf(state.grid),
    );
  }

  /** One request at a time, so that an impatient second press is not paid for. */
  async function request<T>(find: () => Promise<T>, then: (found: T) => void): Promise<void> {
    if (waiting) return;
    const { signal } = position;
    waiting = true;
    try {
      const found = await find();
      if (!signal.aborted) then(found);
    } catch (error) {
      if (signal.aborted) return;
      shuffle = undefined;
      toastError(error);
    } finally {
      if (!signal.aborted) waiting = false;
    }
  }

  function boardChanged(): void {
    position.abort();
    position = new AbortController();
    shuffle = undefined;
    waiting = false;
    if (!mayLackShuffle || state.outcome !== "playing") return;
    // A failure is reported if the player asks for this shuffle.
    nextShuffle().then((rows) => canShuffle.value = rows !== undefined, () => {});
  }

  return {
    canShuffle,
    findHint: (then) =>
      void request(() => solver().hint(rowsOf(state.grid), gravity, extrasOf(state.grid)), then),
    findShuffle: (then) => void request(nextShuffle, then),
    boardChanged,
    dispose: () => position.abort(),
  };
}
