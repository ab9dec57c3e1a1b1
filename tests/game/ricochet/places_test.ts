import assert from "node:assert/strict";
import * as fc from "fast-check";
import { advanceRun, disposeRun, playMove, startRun } from "../../../game/core/run.ts";
import { distance } from "../../../game/ricochet/physics/trig.ts";
import { RICOCHET_PLACES } from "../../../game/ricochet/places.ts";
import game from "../../../game/ricochet/rules.ts";
import { stanceOf } from "../../../game/ricochet/view/art/actors.ts";
import { sagOf } from "../../../game/ricochet/view/art/things/fittings.ts";
import {
  advanceAnimations,
  startAnimations,
} from "../../../game/ricochet/view/effects/animations.ts";
import { flightOf } from "../../../game/ricochet/view/effects/tracers.ts";
import { LOOKS } from "../../../game/ricochet/view/looks.ts";
import { loadPlace, placeNameOf } from "../../../game/ricochet/view/places/places.ts";
import { tuneFor } from "../../../game/ricochet/view/tunes.ts";
import { noteHz } from "../../../game/ui/audio/synth.ts";
import { ball, bandit, ending, hero, room, shot } from "../../support/ricochet/rooms.ts";

Deno.test("a room is in the place that it names, if it can name one", () => {
  assert.equal(placeNameOf(room([], { format: 2, theme: "mine" })), "mine");
  assert.equal(placeNameOf(room([], { format: 2, theme: "moon" })), "desert");
  assert.equal(placeNameOf(room([], { format: 1, theme: "mine" })), "desert");
});

Deno.test("each place dresses seven bandits unlike, and has a tune whose voices keep in step", async () => {
  const names = new Set();
  for (const theme of RICOCHET_PLACES) {
    const level = room([hero(1), ...[3, 4, 5, 6, 7, 8, 9].map((x) => bandit(x))], {
      format: 2,
      theme,
    });
    const place = await loadPlace(theme);
    const worn = [...stanceOf(level).outfits.values()].map((outfit) => {
      const { shirt, skin, drawHat } = LOOKS.bandit.costume(place, outfit);
      return `${shirt} ${skin} ${drawHat.name}`;
    });
    assert.equal(new Set(worn).size, 7, theme);

    const { name, load } = tuneFor(level);
    names.add(name);
    const voices = (await load()).default.voices.map(({ notes }) => notes.match(/[^\s|]+/g));
    for (const words of voices) {
      assert.equal(voices[0].length % words.length, 0, theme);
      const notes = words.filter((word) => !"-.".includes(word)).flatMap((word) => word.split("+"));
      assert.ok(notes.every((note) => noteHz(note) > 40), theme);
    }
  }
  assert.equal(names.size, RICOCHET_PLACES.length);
});

Deno.test("a line of flight breaks between two portals, and the jump uses none of its length", () => {
  const portal = (x, y) => ({ type: "portal", x, y, angle: 0, channel: 1 });
  const level = room([hero(2), bandit(30), portal(6, 1.4), portal(20, 10)], { format: 2 });
  const line = flightOf(ending(level).scene, 0, 8, 1);
  assert.deepEqual(line.map(({ x, y, jumped }) => [+x.toFixed(2), +y.toFixed(2), !!jumped]), [
    [3.1, 1.4, false],
    [5.4, 1.4, false],
    [20, 10, true],
    [24.6, 10, false],
  ]);
});

Deno.test("a slack rope is drawn about as long as it is, from knot to knot", async () => {
  const point = fc.record({
    x: fc.integer({ min: 0, max: 10 }),
    y: fc.integer({ min: 30, max: 32 }),
  });
  await fc.assert(
    fc.property(point, point, fc.integer({ min: 0, max: 8 }), (from, to, slack) => {
      fc.pre(Math.abs(from.x - to.x) >= 4);
      const length = distance(from, to) + slack;
      const curve = sagOf(from, to, length);
      const drawn = curve.slice(1).reduce((sum, next, at) => sum + distance(curve[at], next), 0);
      assert.equal(distance(curve[0], from) + distance(curve.at(-1), to), 0);
      assert.ok(Math.abs(drawn / length - 1) < 0.15, `${drawn} for ${length}`);
    }),
    { seed: 1 },
  );
});

Deno.test("a game resumed after a rope was cut shows its end hanging, and nothing moves", () => {
  const rope = { type: "rope", x: 8, y: 10, to: [8, 3] };
  const level = room([hero(2), bandit(30), rope, ball(8, 3)], { format: 2, bounces: 1 });
  const run = startRun(game, level, { seed: 0 });
  try {
    playMove(run, shot(35));
    advanceRun(run, 8000);
    const animations = startAnimations(run.state, 0);
    const tip = animations.looseEnds[0].joints.at(-1);
    assert.ok(Math.abs(tip.x - 8) < 0.1 && tip.y < 8 && tip.y > 5.6, `${tip.x}, ${tip.y}`);
    assert.equal(advanceAnimations(animations, run.state, 1 / 60), false);
  } finally {
    disposeRun(run);
  }
});
