/** One try at a room: built from some ideas, fitted out, and rehearsed. */
import { oneOf } from "../../core/generator.ts";
import { LEVEL_DEFAULTS } from "../../core/level.ts";
import type { Random } from "../../core/random.ts";
import type { Search } from "../../core/search.ts";
import { problems } from "../problems.ts";
import { isBandit } from "../things/kinds.ts";
import type { RicochetLevel, Thing } from "../things/things.ts";
import { detourTo, switchPlace } from "./fittings.ts";
import type { Idea } from "./ideas.ts";
import { type Layout, layOut } from "./layout.ts";
import { chance, rounded } from "./parts.ts";
import { type Cue, type Performance, rehearse } from "./rehearsal.ts";
import type { SetPiece } from "./set_piece.ts";

export interface Draft extends Performance {
  level: RicochetLevel;
}

const SPARE_ROUNDS = 2;
/** More detours than this would clutter a room. */
const MOST_DETOURS = 2;
/** Past this, people are too small on a phone. */
const TALLEST = 22;

function throws({ steps }: SetPiece): boolean {
  return steps.some(({ round }) => round === "grenade");
}

function levelOf({ size, things }: Layout, pieces: SetPiece[], bounces: number): RicochetLevel {
  const rounds = pieces.flatMap(({ steps }) => steps.map(({ round }) => round));
  const ammo = [...rounds, ...Array(SPARE_ROUNDS).fill(rounds.at(-1))];
  return {
    ...LEVEL_DEFAULTS,
    format: 2,
    game: "ricochet",
    timeLimit: 60 + rounds.length * 60,
    size,
    bullets: ammo.length,
    ...ammo.includes("grenade") ? { ammo } : {},
    par: rounds.length,
    bounces,
    bulletSpeed: 45,
    bulletGravity: false,
    objects: rounded(things),
  };
}

function cuesOf(pieces: SetPiece[], all: Thing[]): Cue[] {
  const placesOf = (things: Thing[]): number[] => things.map((thing) => all.indexOf(thing));
  return pieces.flatMap(({ steps, things }) =>
    steps.map(({ round, marks }, at) => ({
      round,
      marks: placesOf(marks),
      bandits: placesOf(things.filter(isBandit)),
      isFirst: at === 0,
      isLast: at === steps.length - 1,
    }))
  );
}

/** Nothing if this try came out flawed. */
export function* draft(
  random: Random,
  ideas: Idea[],
  difficulty: number,
  upright: boolean,
): Search<Draft | undefined> {
  const pieces: SetPiece[] = [];
  for (const { build } of ideas) {
    const channel = pieces.filter(({ remote }) => remote).length + 1;
    pieces.push(build({ random, difficulty, channel }));
  }
  // Grenades come last, so that the spare rounds are of the kind that is hardest to place.
  pieces.sort((a, b) => Number(throws(a)) - Number(throws(b)));
  const layout = layOut({ random, difficulty }, pieces, upright);
  if (layout.size[1] > TALLEST) return;
  const bounces = oneOf(random, difficulty < 2.5 ? [2] : [2, 2, 3]);
  for (const { remote } of pieces) {
    if (!remote) continue;
    const hidden = chance(random, Math.min(0.7, (difficulty - 1) / 2));
    const place = switchPlace(random, levelOf(layout, pieces, bounces), hidden);
    if (!place) return;
    layout.things.push(Object.assign(remote, place));
  }
  const cues = cuesOf(pieces, layout.things);
  const helped: Cue[] = [];
  for (;;) {
    const level = levelOf(layout, pieces, bounces);
    if (problems(level).length > 0) return;
    const result = yield* rehearse(level, cues);
    if (!result || "takes" in result) return result && { ...result, level };
    if (helped.includes(result.cue) || helped.push(result.cue) > MOST_DETOURS) return;
    const detour = detourTo(random, result.scene, result.cue.marks);
    if (!detour) return;
    layout.things.push(...detour);
  }
}
