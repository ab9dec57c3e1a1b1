import assert from "node:assert/strict";
import { PIECES } from "../../../editor/ricochet/model/pieces.ts";
import { mirrored, shifted } from "../../../editor/ricochet/model/transforms.ts";
import format from "../../../game/ricochet/level.ts";
import { roomOf } from "../../../game/ricochet/physics/room.ts";
import { freeScene, isSettled, startScene } from "../../../game/ricochet/physics/scene.ts";
import { shapeOf } from "../../../game/ricochet/physics/shapes.ts";
import { fire, stepScene } from "../../../game/ricochet/physics/step.ts";
import { distance } from "../../../game/ricochet/physics/trig.ts";
import { shoulderOf } from "../../../game/ricochet/things/things.ts";
import { aimToward } from "../../../game/ricochet/view/gun.ts";
import { bandit, hero, room } from "../../support/ricochet/rooms.ts";

/** Of each piece: the part to shoot, the part to watch, and how far right and up that must get. */
const TRIALS = {
  pendulum: { shot: 1, watched: 1, works: ({ x, y }) => Math.abs(x) > 1.5 && y > 0.3 },
  seeSaw: { shot: 7, watched: 4, works: ({ y }) => y > 2 },
  drawbridge: { shot: 5, watched: 3, works: ({ x, y }) => x > 0.8 && y < -1.5 },
  lift: { shot: 0, watched: 2, works: ({ y }) => y > 2.9 },
  trapdoor: { shot: 6, watched: 4, works: ({ y }) => y < -4 },
};

/** Plays a room out, and gives the way that a thing has gone at each step. */
function waysOf(level, index, aim?) {
  const scene = startScene(roomOf(level));
  const [body, start] = [scene.bodies.find((body) => body.index === index), level.objects[index]];
  const ways = [];
  if (aim !== undefined) fire(scene, aim);
  while (!isSettled(scene)) {
    stepScene(scene);
    ways.push({ x: body.x - start.x, y: body.y - start.y });
  }
  freeScene(scene);
  return ways;
}

for (const [name, piece] of Object.entries(PIECES)) {
  Deno.test(`the ${name} stands still, and works when shot, mirrored too`, () => {
    const { shot, watched, works } = TRIALS[name];
    for (const side of [1, -1]) {
      const parts = shifted(side > 0 ? piece : mirrored(piece), { x: 13, y: 5 });
      const target = shapeOf(parts[shot]);
      const gunman = hero(target.x + (target.x > 15.6 ? 9 : -9), target.y - 0.5);
      const level = room([...parts, gunman, bandit(31)], { format: 2, bounces: 1 });
      assert.deepEqual(format.problems(level), []);
      assert.ok(waysOf(level, watched).every((way) => distance(way, { x: 0, y: 0 }) < 0.02));
      const ways = waysOf(level, watched, aimToward(shoulderOf(gunman), target));
      assert.ok(ways.some(({ x, y }) => works({ x: x * side, y })));
    }
  });
}
