/** Makes Ricochet rooms: drafts a few, and keeps the first that is as hard as was wished. */
import { VERDICT_SEED } from "../core/assess.ts";
import {
  EASIEST,
  type LevelGenerator,
  placeFor,
  randomFor,
  scaled,
  type Wishes,
} from "../core/generator.ts";
import type { Random } from "../core/random.ts";
import { proofFault } from "../core/replay.ts";
import type { Search } from "../core/search.ts";
import { type Draft, draft } from "./generate/draft.ts";
import { castFor, type Idea, leadFor } from "./generate/ideas.ts";
import { isForgiving, shotsIn } from "./generate/rehearsal.ts";
import { titleFor } from "./generate/titles.ts";
import { RICOCHET_PLACES } from "./places.ts";
import game from "./rules.ts";
import { recordShots } from "./search/shots.ts";
import type { RicochetLevel } from "./things/things.ts";

const MOST_DRAFTS = 200;
/** How far from the wished grade the first draft may be, and how much further each later one. */
const [TOLERANCE, LENIENCE] = [0.05, 0.003];
/** Milliseconds before each shot of the proof, for a watcher to see the aim. */
const PAUSE = 700;

/** Should every draft fail, these stand in. A test shows that they give a room of either shape. */
export const LAST_RESORT: Wishes = { seed: 1, difficulty: EASIEST };

function* proven(drafted: Draft): Search<RicochetLevel | undefined> {
  if (!(yield* isForgiving(drafted))) return;
  const { level, takes } = drafted;
  const solution = recordShots(takes[0].scene, VERDICT_SEED, shotsIn(takes), PAUSE);
  if (solution && !proofFault(game, level, solution)) return { ...level, solution };
}

function* roomFor(wishes: Wishes, random: Random, lead: Idea): Search<RicochetLevel | undefined> {
  const { difficulty, upright = false } = wishes;
  const grade = scaled(difficulty, 0.33, 0.85);
  for (let drafts = 0; drafts < MOST_DRAFTS; drafts++) {
    // Rooms get simpler as drafts fail.
    const count = Math.floor(scaled(difficulty, 1.1, 3) + random() * 0.9 - drafts / 80);
    const ideas = castFor(random, difficulty, lead, Math.max(1, count));
    const drafted = yield* draft(random, ideas, difficulty, upright);
    yield drafts / MOST_DRAFTS;
    if (!drafted || Math.abs(drafted.difficulty - grade) > TOLERANCE + drafts * LENIENCE) continue;
    const level = yield* proven(drafted);
    if (level) return level;
  }
}

function* generate(wishes: Wishes): Search<RicochetLevel> {
  const random = randomFor(wishes);
  const [theme, lead] = [placeFor(RICOCHET_PLACES, wishes, random), leadFor(wishes, random)];
  const upright = wishes.upright ?? false;
  const room = yield* roomFor(wishes, random, lead);
  if (!room) return { ...yield* generate({ ...LAST_RESORT, upright }), theme };
  return { ...room, ...titleFor(random, lead, theme), theme };
}

const generator: LevelGenerator<RicochetLevel> = { version: 1, generate };

export default generator;
