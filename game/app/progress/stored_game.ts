/** Games as they are stored, to be resumed. */
import { recordReplay, type Replay } from "../../core/replay.ts";
import type { Run } from "../../core/run.ts";
import { GAME_NAMES } from "../../level/games.ts";
import type { Session } from "../../ui/session.ts";
import { createRecordStore, type Dated, type RecordStore } from "./record_store.ts";

/** In play time. A crash loses no more than this. */
const STORE_EVERY_MS = 2000;

export interface StoredGame extends Dated {
  replay: Replay;
}

export function createGameStore<T extends StoredGame>(
  name: string,
  storage: () => Storage,
  records: number,
): RecordStore<T> {
  return createRecordStore<T>({
    name,
    storage,
    // Room for the longest game there can be, in well under what browsers allow a site.
    limits: { records, characters: 2_000_000 },
    isWhole: ({ replay }) => GAME_NAMES.includes(replay.level.game) && replay.moves.every(Boolean),
  });
}

/** Leaves out the level's proof, which can outweigh all the rest. */
export function storedGameOf(run: Run): StoredGame {
  const { solution: _solution, ...level } = run.state.level;
  return { at: Date.now(), replay: { ...recordReplay(run), level } };
}

/**
 * Calls `store` as a game goes on, and when it is paused, ends or is left; but only if it has
 * changed, so a tab left paused writes nothing over a game played on in another. Returns the way
 * to stop.
 */
export function whenPlayed(
  { run, state, phase, revision }: Session,
  store: () => void,
): () => void {
  let stored = { time: state.time, moves: run.moves.length };
  function storeIfChanged(): void {
    if (state.time === stored.time && run.moves.length === stored.moves) return;
    stored = { time: state.time, moves: run.moves.length };
    store();
  }
  const stops = [
    phase.subscribe(storeIfChanged),
    revision.subscribe(() => state.time - stored.time >= STORE_EVERY_MS && storeIfChanged()),
    storeIfChanged,
  ];
  return () => stops.forEach((stop) => stop());
}
