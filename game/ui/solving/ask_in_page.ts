/** Takes the place of `ask.ts` in a page that is opened from disk, which cannot start a worker. */
import type { Watch } from "../../core/search.ts";
import type { Solver } from "../../core/solver.ts";
import { drive } from "../../level/drive.ts";
import type { Asker } from "./ask.ts";
import { startSearch } from "./searches.ts";

export function ask<S = Solver>(game: string, watch: Watch = {}): Asker<S> {
  // A search gets copies, as in a worker, because the game goes on between its slices.
  return new Proxy({} as Asker<S>, {
    get: (_, task: string) => async (...args: unknown[]) =>
      drive(await startSearch(game, task, structuredClone(args)), watch),
  });
}
