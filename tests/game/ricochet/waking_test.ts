/** The engine puts a still body to sleep while others move. It must wake when its turn comes. */
import assert from "node:assert/strict";
import type { Scene } from "../../../game/ricochet/physics/scene.ts";
import type { Thing } from "../../../game/ricochet/things/things.ts";
import { button, gate, glass, rope, workshop } from "../../support/ricochet/contraptions.ts";
import { ball, bandit, crate, ending, hero, shot, wall } from "../../support/ricochet/rooms.ts";

/** A pendulum that is still swinging when the shot is fired, five seconds in. */
const BUSY = [hero(2), ball(20, 15), rope(25, 17, 20, 15)];

function afterLateShot(degrees: number, things: Thing[]): Scene {
  const lookout = [bandit(31, 17), wall(31, 16, 2, 0.2)];
  return ending(workshop([...things, ...BUSY, ...lookout]), shot(degrees, 5000)).scene;
}

Deno.test("a late ram pushes a bandit along, unharmed", () => {
  const [pushed] = afterLateShot(0, [bandit(9), gate(6, 1, 1, 2, [6, 0]), button(4, 1.4)]).bodies;
  assert.ok(pushed.present && pushed.x > 12.8, `${pushed.present} at ${pushed.x}`);
});

Deno.test("a late cut drops a hanging crate and its load", () => {
  const [load] = afterLateShot(45, [
    crate(10.7, 5.5, 0.5, 0.5),
    crate(9.3, 5.5, 0.5, 0.5),
    crate(10, 5, 2, 0.5),
    rope(10, 12, 10, 5.25),
  ]).bodies;
  assert.ok(load.y < 1, `${load.y}`);
});

Deno.test("glass that breaks late drops all that was stacked on it", () => {
  const [top] = afterLateShot(36, [crate(10, 7.55), crate(10, 6.55), glass(10, 6, 5, 0.1)]).bodies;
  assert.ok(top.y < 2, `${top.y}`);
});
