/** Generated rooms, held to the solver's own study and to a plain idea of what stands up. */
import assert from "node:assert/strict";
import { assess } from "../../../game/core/assess.ts";
import type { Wishes } from "../../../game/core/generator.ts";
import { seededRandom } from "../../../game/core/random.ts";
import { finish } from "../../../game/core/search.ts";
import { loadGame } from "../../../game/level/games.ts";
import { draft } from "../../../game/ricochet/generate/draft.ts";
import { castFor, IDEAS, leadFor } from "../../../game/ricochet/generate/ideas.ts";
import { type Layout, layOut } from "../../../game/ricochet/generate/layout.ts";
import generator from "../../../game/ricochet/generator.ts";
import { areNear, gapBetween, type Shape, shapeOf } from "../../../game/ricochet/physics/shapes.ts";
import { RICOCHET_PLACES } from "../../../game/ricochet/places.ts";
import { problems } from "../../../game/ricochet/problems.ts";
import { study } from "../../../game/ricochet/search/study.ts";
import solver from "../../../game/ricochet/solver.ts";
import type { RicochetLevel } from "../../../game/ricochet/things/things.ts";
import { fingerprintOf } from "../../support/generated_levels.ts";

const game = await loadGame("ricochet");

function generate(wishes: Wishes): RicochetLevel {
  return finish(generator.generate(wishes));
}

/** The things that no chain of touching things joins to an edge of the room. */
function adrift({ size: [width, height], things }: Layout): Shape[] {
  const loose = new Set(things.map(shapeOf));
  const held = [...loose].filter(({ x, y, reachX, reachY }) =>
    Math.min(x - reachX, y - reachY, width - x - reachX, height - y - reachY) < 0.06
  );
  held.forEach((shape) => loose.delete(shape));
  for (const holder of held) {
    for (const shape of loose) {
      if (!areNear(holder, shape, 0.06) || gapBetween(holder, shape).size > 0.06) continue;
      loose.delete(shape);
      held.push(shape);
    }
  }
  return [...loose];
}

Deno.test("whatever the seed, a layout has the wished shape and nothing in it floats", () => {
  for (let seed = 0; seed < 400; seed++) {
    const [random, upright] = [seededRandom(seed), seed % 2 === 1];
    const order = { random, difficulty: 5, channel: 1 };
    const ideas = castFor(random, 5, IDEAS[seed % IDEAS.length], 1 + seed % 3);
    const layout = layOut(order, ideas.map(({ build }) => build(order)), upright);
    assert.equal(layout.size[1] > layout.size[0], upright, `seed ${seed}`);
    assert.deepEqual(adrift(layout), [], `seed ${seed}`);
  }
});

Deno.test("every set piece can be played as it was meant, in either shape of room", () => {
  for (const idea of IDEAS) {
    for (const upright of [false, true]) {
      const works = (seed: number): boolean =>
        !!finish(draft(seededRandom(seed), [idea], 2, upright));
      assert.ok(Array.from({ length: 30 }).some((_, seed) => works(seed)), idea.build.name);
    }
  }
});

Deno.test("rooms are sound, proven, a degree wide, use their machines, and get harder", () => {
  for (const upright of [false, true]) {
    const grades = [1, 2.5, 5].map((difficulty) => {
      const level = generate({ seed: 7, difficulty, upright });
      const { verdict, proof, problems: warnings } = finish(assess(game, solver, level));
      assert.deepEqual([verdict, proof, warnings, problems(level)], [
        "winnable",
        level.solution,
        [],
        [],
      ]);
      assert.equal(proof!.moves.length, level.par);
      assert.deepEqual(adrift({ size: level.size, things: level.objects }), []);
      assert.deepEqual(Object.keys(level.translations!), ["es", "zh"]);
      const { facts, difficulty: grade } = finish(study(level, proof));
      assert.ok(Number(facts[0].params?.degrees) >= 1, JSON.stringify(facts[0]));
      assert.ok(facts.every(({ key }) => key !== "gunplay.ignores"));
      return grade!;
    });
    assert.ok(grades[0] < grades[1] && grades[1] < grades[2], grades.join());
  }
});

Deno.test("a run walks through the places, and never leads with one idea twice running", () => {
  const themes = [1, 4, 7, 10, 13].map((stage) =>
    generate({ seed: 3, difficulty: 1, stage }).theme
  );
  assert.deepEqual(themes, [...RICOCHET_PLACES]);
  for (let seed = 0; seed < 50; seed++) {
    const leads = Array.from(
      { length: 40 },
      (_, at) => leadFor({ seed, stage: at + 1, difficulty: 1 + at / 10 }, seededRandom(seed)),
    );
    assert.ok(leads.every((lead, at) => lead && lead !== leads[at - 1]), `seed ${seed}`);
  }
});

// If these change after a release, raise the generator's version. The first two are its last resort.
Deno.test("the same wishes give the same room as ever", () => {
  const wishes: Wishes[] = [
    { seed: 1, difficulty: 1 },
    { seed: 1, difficulty: 1, upright: true },
    { seed: 2, difficulty: 3.25, stage: 9 },
    { seed: 0xffff_ffff, difficulty: 4, upright: true },
  ];
  assert.deepEqual([generator.version, fingerprintOf(wishes.map(generate))], [1, "1fo8ijd7tm"]);
});
