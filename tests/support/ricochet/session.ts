/** A running game of Ricochet on a clock that a test moves. */
import { startRun } from "../../../game/core/run.ts";
import game from "../../../game/ricochet/rules.ts";
import type { RicochetLevel } from "../../../game/ricochet/things/things.ts";
import { createGun, type Gun, type RicochetSession } from "../../../game/ricochet/view/gun.ts";
import { createSession, LIVE_INPUT } from "../../../game/ui/session.ts";
import { fakeClock } from "../stand_ins/fake_clock.ts";

export function gunFor(
  level: RicochetLevel,
): { gun: Gun; session: RicochetSession; clock: ReturnType<typeof fakeClock> } {
  const clock = fakeClock();
  const session = createSession(startRun(game, level, { seed: 1 }), clock, LIVE_INPUT);
  session.resume();
  return { gun: createGun(session), session, clock };
}
