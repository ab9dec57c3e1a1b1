import assert from "node:assert/strict";
import { createRepeater, type Repeater } from "../../../../game/blocks/view/input/repeat.ts";

/** `until` runs frames 10 ms apart, and gives the moves made since it was last called. */
function setUp(
  rate: number,
  room = Infinity,
  softRate = rate,
): { keys: Repeater; until(time: number): string } {
  const made: string[] = [];
  const keys = createRepeater(
    (action) => room-- > 0 && made.push(action) > 0,
    () => ({ delay: 200, rate, softRate }),
  );
  let now = 0;
  return {
    keys,
    until(time): string {
      while (now < time) keys.update(now += 10);
      return made.splice(0).join(" ");
    },
  };
}

Deno.test("a held key moves at once, again after the delay, then at the rate", () => {
  const { keys, until } = setUp(50);
  keys.press("a", "left", 0);
  keys.press("b", "hard", 0);
  assert.equal(until(190), "left hard");
  assert.equal(until(300), "left left left");
  keys.release("a", 300);
  assert.equal(until(900), "");
});

Deno.test("the direction pressed last wins, and the other goes on when it is let go", () => {
  const { keys, until } = setUp(50);
  keys.press("a", "left", 0);
  keys.press("b", "right", 0);
  assert.equal(until(200), "left right right");
  keys.release("b", 200);
  assert.equal(until(450), "left left");
});

Deno.test("a rate of 0 goes to the wall in one frame", () => {
  const { keys, until } = setUp(0, 4);
  keys.press("a", "right", 0);
  assert.equal(until(200), "right right right right");
});

Deno.test("soft drop repeats beside a slide, and all stop together", () => {
  const { keys, until } = setUp(100);
  keys.press("a", "left", 0);
  keys.press("b", "soft", 0);
  assert.equal(until(210), "left soft soft left soft");
  keys.releaseAll();
  assert.equal(until(900), "");
});

Deno.test("soft drop has a rate of its own, and at 0 a tap goes to the floor", () => {
  const slow = setUp(0, Infinity, 100);
  slow.keys.press("a", "soft", 0);
  assert.equal(slow.until(210), "soft soft soft");
  const instant = setUp(50, 4, 0);
  instant.keys.press("a", "soft", 0);
  instant.keys.release("a", 0);
  assert.equal(instant.until(0), "soft soft soft soft");
});
