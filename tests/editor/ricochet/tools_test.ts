import assert from "node:assert/strict";
import * as v from "valibot";
import { placeCopies } from "../../../editor/ricochet/model/copies.ts";
import { PRESETS } from "../../../editor/ricochet/model/presets.ts";
import { removeThings, replaceThings } from "../../../editor/ricochet/model/edits.ts";
import { handlesOf } from "../../../editor/ricochet/model/handles.ts";
import { addCopies } from "../../../editor/ricochet/tools/commands.ts";
import { randomBelow, seededRandom } from "../../../game/core/random.ts";
import format, { THING } from "../../../game/ricochet/level.ts";
import { keysOf } from "../../../game/ui/input/actions.ts";
import { ball, bandit, barrel, crate, hero, room, wall } from "../../support/ricochet/rooms.ts";
import { editing } from "./editing.ts";

const YARD = [hero(3), wall(10, 5, 4, 1), crate(18, 0.5), bandit(28)];

Deno.test("a late edit lands on the things that it names, or nowhere", () => {
  const { bench, click, objects } = editing(YARD);
  const widen = () => replaceThings(bench, [YARD[1]], [wall(10, 5, 6, 1)]);
  click([28, 0.9]);
  removeThings(bench, [YARD[0]]);
  widen();
  assert.deepEqual(objects(), [wall(10, 5, 6, 1), YARD[2], YARD[3]]);
  assert.deepEqual(bench.selection.value, [YARD[3]]);
  removeThings(bench, [objects()[0]]);
  widen();
  assert.deepEqual(objects(), YARD.slice(2));
});

Deno.test("an edit that the format would refuse is not made", () => {
  const { bench, objects } = editing(YARD);
  for (const bad of [[wall(10, 5, 0, 1)], [wall(NaN, 5, 1, 1)], [undefined], []]) {
    replaceThings(bench, [YARD[1]], bad);
    assert.equal(objects(), YARD);
  }
});

Deno.test("the selection follows its things through edits and undos", () => {
  const { bench, click, press, undo } = editing(YARD);
  click([18, 0.5]);
  press("ArrowRight");
  assert.deepEqual(bench.selection.value, [crate(18.25, 0.5)]);
  undo();
  assert.deepEqual(bench.selection.value, [YARD[2]]);
  press("Ctrl+D");
  undo();
  assert.deepEqual(bench.selection.value, []);
});

Deno.test("an undo or a paste in mid-drag ends the drag, and is all that happens", () => {
  const drags = {
    move: ["V", [18, 0.5], [22, 9]],
    marquee: ["V", [6, 9], [30, 0.2]],
    erase: ["E", [18, 0.5], [30, 0.5]],
    draw: ["1", [20, 9], [25, 12]],
  };
  for (const [name, [tool, from, to]] of Object.entries(drags)) {
    for (const interruption of ["undo", "paste"]) {
      const { bench, press, hold, undo, objects } = editing(YARD);
      removeThings(bench, [YARD[1]]);
      press(tool);
      const letGo = hold(from, to);
      if (interruption === "undo") undo();
      else addCopies(bench, [barrel(7)]);
      assert.equal(bench.dragged.value ?? bench.marquee.value ?? bench.ghost.value, undefined);
      letGo();
      const expected = interruption === "undo" ? YARD : [...YARD.toSpliced(1, 1), barrel(7)];
      assert.deepEqual(objects(), expected, `${interruption} in a ${name}`);
    }
  }
});

Deno.test("Shift+R takes back R exactly, even against the floor and after reselecting", () => {
  const things = [...YARD, wall(20.1234, 7, 3, 0.5, 270), ball(25, 12)];
  for (const steps of [1, 2, 7]) {
    const { press, objects } = editing(things);
    press("Ctrl+A");
    for (let step = 0; step < steps; step++) press("R");
    assert.notDeepEqual(objects(), things);
    press("Escape");
    press("Ctrl+A");
    for (let step = 0; step < steps; step++) press("R", true);
    assert.deepEqual(objects(), things);
  }
});

Deno.test("Duplicate leaves the hero where it is, and copies the rest", () => {
  const { click, press, objects } = editing(YARD);
  click([3, 0.9]);
  press("Ctrl+D");
  assert.equal(objects(), YARD);
  click([18, 0.5], { shift: true });
  press("Ctrl+D");
  assert.deepEqual(objects(), [...YARD, crate(19, 0.5)]);
});

Deno.test("a copy goes to the nearest free place in the room", () => {
  const copyOf = (things, ...others) => placeCopies(room([...things, ...others]), things);
  assert.deepEqual(copyOf([wall(10, 5, 10, 1)]), [wall(20, 5, 10, 1)]);
  assert.deepEqual(copyOf([wall(22, 5, 10, 1)]), [wall(12, 5, 10, 1)]);
  assert.deepEqual(copyOf([wall(16, 5, 32, 1)]), [wall(16, 6, 32, 1)]);
  assert.deepEqual(copyOf([crate(5, 0.5)], crate(6, 0.5), crate(4, 0.5)), [crate(7, 0.5)]);
  assert.equal(copyOf([wall(16, 9, 30, 16)]), undefined);
  assert.deepEqual(placeCopies(room([]), [crate(5, 0.5)]), [crate(5, 0.5)]);

  const { press, objects } = editing([hero(3), crate(9, 1, 6, 2), bandit(20), ball(24, 12, 2)]);
  for (let round = 0; round < 2; round++) {
    press("Ctrl+A");
    press("Ctrl+D");
  }
  assert.ok(objects().length > 4);
  assert.deepEqual(format.problems(room(objects())), []);
});

Deno.test("a finger moves a small thing from anywhere near it, and resizes it by a handle", () => {
  const small = [crate(16, 9), crate(18, 9)];
  for (const [dx, dy] of [[0, 0], [0.7, 0], [-0.9, 0.9], [0, -1.5], [0, 1.5]]) {
    const { click, hold, objects } = editing(small, { touch: true });
    click([16, 9]);
    hold([16 + dx, 9 + dy], [10 + dx, 9 + dy])();
    assert.deepEqual(objects(), [crate(10, 9), small[1]]);
  }
  const { bench, click, hold, objects } = editing(small, { touch: true });
  click([16, 9]);
  hold([18, 9], [24, 9])();
  assert.deepEqual(objects(), [small[0], crate(24, 9)]);
  const pixel = 1 / bench.viewport.camera.peek().scale;
  const { x, y } = handlesOf([objects()[1]], { pixel, touch: true })
    .find(({ side }) => side?.x === 1 && side.y === 0);
  hold([x, y], [x + 2, y])();
  assert.deepEqual(objects()[1], crate(25, 9, 3, 1));
});

Deno.test("the keys 1 to 9 choose what they always have", () => {
  assert.equal(
    PRESETS.map(({ key, things }) => key + things[0].type).filter((name) => /^\d/.test(name)).sort()
      .join(" "),
    "1wall 2hero 3bandit 4hostage 5crate 6ball 7barrel 8crate 9crate",
  );
});

Deno.test("random drags, keys, undos and pastes keep the room well formed", () => {
  for (let seed = 0; seed < 20; seed++) {
    const random = seededRandom(seed);
    const { bench, keys, hold, press, undo, objects } = editing(YARD, { touch: seed % 2 === 1 });
    const pick = (list) => list[randomBelow(random, list.length)];
    const point = () => {
      const near = random() < 0.6 && pick(objects());
      return near ? [near.x, near.y + random()] : [random() * 60 - 14, random() * 30 - 6];
    };
    // Settle needs a worker.
    const shortcuts = keys.filter(({ run }) => run).flatMap(keysOf).filter((key) => key !== "S");
    let letGo;
    for (let step = 0; step < 150; step++) {
      const drag = () => letGo = letGo ? void letGo() : hold(point(), point());
      const key = () => press(pick(shortcuts), random() < 0.3);
      pick([drag, drag, key, key, undo, () => addCopies(bench, [pick(YARD)])])();
      assert.ok(objects().every((thing) => v.is(THING, thing)));
      assert.ok(objects().filter(({ type }) => type === "hero").length <= 1);
      assert.ok(bench.selection.value.every((thing) => objects().includes(thing)));
    }
  }
});
