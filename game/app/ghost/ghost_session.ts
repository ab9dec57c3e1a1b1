import { rerun } from "../../core/replay.ts";
import { createSession, recordedMoves, type Session } from "../../ui/session.ts";
import type { Clock } from "../../ui/wall_clock.ts";
import type { Ghost } from "./ghost.ts";

/**
 * Plays a ghost's moves with the player's play time for its clock. So it stands still whenever the
 * player's game does, and joins a resumed game at the right moment.
 */
export function createGhostSession({ replay, ending }: Ghost, player: Session): Session {
  const clock: Clock = {
    now: () => player.state.time,
    every: (_, tick) => player.revision.subscribe(() => tick()),
  };
  const run = rerun(player.run.game, replay, Math.min(player.state.time, ending.time));
  const session = createSession(run, clock, recordedMoves(replay.moves, Infinity));
  session.resume();
  return session;
}
