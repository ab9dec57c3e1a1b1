/** Moves the shots of a win away from the edges of what wins, in as few trials as it can. */
import type { Search } from "../../core/search.ts";
import type { Scene } from "../physics/scene.ts";
import { COMFORTABLE, type Line, middleOf, QUICKEST, type Span, widthOf } from "./slack.ts";
import { type Budget, seemsToWin, type Shot, winsFrom } from "./trial.ts";

/** For an aim in hundredths of a degree, and for a time in steps. */
const LEEWAY = {
  // A degree is ample, and so is 0.6 s. A quarter of a second counts as comfortable.
  aim: { firstStray: 20, finest: 10, ample: 100, slackPerUnit: 1 },
  after: { firstStray: 6, finest: 2, ample: 36, slackPerUnit: 4 },
};

/** How far a value is known to stray in one direction and win, and how far it is known to lose. */
interface Side {
  sign: number;
  wins: number;
  loses: number;
}

/** Centres the first `count` of some winning shots, the last first, and gives the least slack. */
export function* centred(scene: Scene, shots: Shot[], count: number, budget: Budget): Search<Line> {
  let slack = Infinity;
  for (let index = count - 1; index >= 0; index--) {
    const line = yield* centredAt(scene, shots, index, budget);
    [shots, slack] = [line.shots, Math.min(slack, line.slack)];
  }
  return { shots, slack };
}

/** The best time depends on the aim, so it is settled again if the aim moves. */
function* centredAt(scene: Scene, shots: Shot[], index: number, budget: Budget): Search<Line> {
  const centre = (from: Shot[], key: keyof Shot): Search<Line> =>
    centredIn(scene, from, [index, key], budget);
  if (!shots[index].after) return yield* centre(shots, "aim");
  const timed = yield* centre(shots, "after");
  const aimed = yield* centre(timed.shots, "aim");
  const retimed = aimed.shots === timed.shots ? timed : yield* centre(aimed.shots, "after");
  return { shots: retimed.shots, slack: Math.min(aimed.slack, retimed.slack) };
}

/** Gives the very same `shots` if they need not or cannot be moved. */
function* centredIn(
  scene: Scene,
  shots: Shot[],
  [index, key]: [number, keyof Shot],
  budget: Budget,
): Search<Line> {
  const shotsWith = (value: number): Shot[] => shots.with(index, { ...shots[index], [key]: value });
  const given = shots[index][key] ?? 0;
  const span = yield* leewayOf(given, key, (value) => seemsToWin(scene, shotsWith(value), budget));
  const slack = widthOf(span) * LEEWAY[key].slackPerUnit;
  if (middleOf(span) === given) return { shots, slack };
  const moved = shotsWith(middleOf(span));
  return (yield* winsFrom(scene, moved, budget)) ? { shots: moved, slack } : { shots, slack: 1 };
}

/** The values round `given` that win, until they are ample. Unlike `spanOf` it seeks no true edge. */
function* leewayOf(
  given: number,
  key: keyof Shot,
  winsAt: (value: number) => Search<boolean>,
): Search<Span> {
  const { firstStray, finest, ample, slackPerUnit } = LEEWAY[key];
  const furthestDown = key === "after" ? Math.max(0, given - QUICKEST) : Infinity;
  const down: Side = { sign: -1, wins: 0, loses: furthestDown + 1 };
  const up: Side = { sign: 1, wins: 0, loses: Infinity };
  const width = (): number => down.wins + up.wins;
  function* stray(side: Side, by: number): Search<void> {
    if (yield* winsAt(given + side.sign * by)) side.wins = by;
    else side.loses = by;
  }
  for (const reach of [firstStray, ample / 2, ample]) {
    for (const side of [down, up]) {
      const by = Math.min(reach, side.wins + ample - width());
      if (side.wins < by && by < side.loses) yield* stray(side, by);
    }
  }
  // Only a narrow win is worth looking between the trials for.
  const doubt = ({ wins, loses }: Side): number => loses - wins;
  while (width() * slackPerUnit < COMFORTABLE) {
    const side = doubt(down) > doubt(up) ? down : up;
    if (doubt(side) <= finest) break;
    yield* stray(side, (side.wins + side.loses) >> 1);
  }
  return { from: given - down.wins, to: given + up.wins };
}
