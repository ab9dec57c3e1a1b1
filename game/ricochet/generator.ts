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
import { clamp } from "../core/clamp.ts";
import type { Random } from "../core/random.ts";
import { proofFault } from "../core/replay.ts";
import type { Search } from "../core/search.ts";
import { type Draft, draft } from "./generate/draft.ts";
import { castFor, type Idea, leadFor } from "./generate/ideas.ts";
import { isForgiving, shotsIn } from "./generate/rehearsal.ts";
import { titleFor } from "./generate/titles.ts";
import { RICOCHET_PLACES } from "./places.ts";
import game from "./rules.ts";
import { PAUSE, recordShots } from "./search/shots.ts";
import type { RicochetLevel } from "./things/things.ts";

/** How many ideas are tried as the lead, and how many drafts each gets. */
const [LEADS, DRAFTS] = [4, 60];
/** How far from the wished grade a lead's first draft may be, and how much further each later one. */
const [TOLERANCE, LENIENCE] = [0.05, 0.004];
const MOST_PIECES = 3;
const USUAL_STEPS = 60;

/** Should every draft fail, these wishes stand in. A test pins the rooms that they give. */
const LAST_RESORT: Wishes = { seed: 1, difficulty: EASIEST };

function* proven(drafted: Draft): Search<RicochetLevel | undefined> {
  if (!(yield* isForgiving(drafted))) return;
  const { level, takes } = drafted;
  const solution = recordShots(takes[0].scene, VERDICT_SEED, shotsIn(takes), PAUSE);
  if (solution && !proofFault(game, level, solution)) return { ...level, solution };
}

function* roomFor(wishes: Wishes, random: Random, lead: Idea): Search<RicochetLevel | undefined> {
  const { difficulty, upright = false } = wishes;
  const grade = scaled(difficulty, 0.34, 0.87);
  // Shots that bounce or are thrown. One fewer will do once half the drafts are spent.
  const tricks = Math.floor(scaled(difficulty, 0.6, 2.2));
  // How many set pieces a draft gets, on average. It follows the grades of the drafts so far.
  let pieces = scaled(difficulty, 1.2, 3);
  for (let drafts = 0; drafts < DRAFTS; drafts++) {
    const count = clamp(Math.floor(pieces + random()), 1, MOST_PIECES);
    const drafted = yield* draft(
      random,
      castFor(random, difficulty, lead, count),
      difficulty,
      upright,
    );
    yield 0;
    pieces = clamp(pieces + (drafted ? (grade - drafted.difficulty) * 2 : -0.02), 1, MOST_PIECES);
    if (!drafted || drafted.tricks < tricks - (drafts < DRAFTS / 2 ? 0 : 1)) continue;
    if (Math.abs(drafted.difficulty - grade) > TOLERANCE + drafts * LENIENCE) continue;
    const level = yield* proven(drafted);
    if (level) return level;
  }
}

function* levelFor(wishes: Wishes): Search<RicochetLevel> {
  const random = randomFor(wishes);
  const theme = placeFor(RICOCHET_PLACES, wishes, random);
  for (let leads = 0; leads < LEADS; leads++) {
    const lead = leadFor(leads === 0 ? wishes : { ...wishes, stage: undefined }, random);
    const room = yield* roomFor(wishes, random, lead);
    if (room) return { ...room, ...titleFor(random, lead, theme), theme };
  }
  return { ...yield* levelFor({ ...LAST_RESORT, upright: wishes.upright }), theme };
}

/** How many drafts are needed is not known, so progress only draws ever nearer to the end. */
function* generate(wishes: Wishes): Search<RicochetLevel> {
  const search = levelFor(wishes);
  try {
    for (let steps = 1;; steps++) {
      const step = search.next();
      if (step.done) return step.value;
      yield steps / (steps + USUAL_STEPS);
    }
  } finally {
    search.return(undefined as never);
  }
}

const generator: LevelGenerator<RicochetLevel> = { version: 1, generate };

export default generator;
