import assert from "node:assert/strict";
import { loadedWith, withShots } from "../../../editor/ricochet/model/ammo.ts";
import { endsOf, isTether } from "../../../editor/ricochet/model/ends.ts";
import { thingAt } from "../../../editor/ricochet/model/handles.ts";
import { rope } from "../../../game/ricochet/things/things.ts";
import { PIECES } from "../../../editor/ricochet/model/pieces.ts";
import { shifted } from "../../../editor/ricochet/model/transforms.ts";
import { randomBelow, seededRandom } from "../../../game/core/random.ts";
import { writeLevel } from "../../../game/level/write.ts";
import { movablesAt } from "../../../game/ricochet/physics/ties.ts";
import { ball, bandit, barrel, crate, hero, room, wall } from "../../support/ricochet/rooms.ts";
import { editing } from "./editing.ts";

const pin = (x, y) => ({ type: "pin", x, y });
const channelsIn = (objects) => objects.map(({ type, channel }) => type + channel).join(" ");

Deno.test("a rope is tied by a drag, two taps or keys, to the middle of a ball and plumb", () => {
  const things = [ball(10.1, 9), wall(10, 14, 4, 1)];
  const ways = {
    drag: ({ drag }) => drag([10.3, 13.4], [10.3, 9.2]),
    taps({ click }) {
      click([10.3, 13.4]);
      click([10.3, 13.4]);
      click([10.3, 9.2]);
    },
  };
  for (const tie of Object.values(ways)) {
    const editor = editing(things);
    editor.press("T");
    tie(editor);
    assert.deepEqual(editor.objects(), [...things, rope(10.1, 13.5, 10.1, 9)]);
  }
  const { press, objects } = editing([]);
  for (const key of "T Enter Enter ArrowUp ArrowUp Enter Enter Escape".split(" ")) press(key);
  assert.deepEqual(objects(), [rope(16, 9, 16, 9.5)]);
});

Deno.test("a rope's end has a handle, which ties it to something else", () => {
  const { click, drag, objects } = editing([ball(10, 9), crate(15, 9), rope(12, 14, 10, 9)]);
  click([11, 11.5]);
  drag([10, 9], [15.1, 9.4]);
  assert.deepEqual(objects(), [ball(10, 9), crate(15, 9), rope(12, 14, 15, 9.375)]);
});

Deno.test("ropes and pins stay tied, whatever is done to the things that they hold", () => {
  const things = [
    ball(5, 12),
    crate(12, 10, 4, 0.25),
    crate(15.75, 10, 4, 0.25),
    barrel(24, 12),
    rope(5, 12, 10.125, 10),
    rope(24, 12.475, 24, 16),
    pin(13.875, 10),
  ];
  const heldIn = (objects) =>
    objects.filter(isTether).flatMap(endsOf).map((end) => movablesAt(objects, end));
  const held = heldIn(things);
  const keys = ["R", "X", "ArrowUp", "ArrowLeft", "Ctrl+ArrowRight", "Ctrl+ArrowUp"];
  for (let seed = 0; seed < 40; seed++) {
    const random = seededRandom(seed);
    const { bench, press, drag, objects } = editing(things);
    for (let step = 0; step < 12; step++) {
      const holder = objects()[randomBelow(random, 4)];
      bench.selection.value = objects().filter((thing) => thing === holder || random() < 0.3);
      if (random() < 0.8) press(keys[randomBelow(random, keys.length)], random() < 0.5);
      else if (thingAt(objects(), holder, { pixel: 0.04, touch: false }) === holder) {
        drag([holder.x, holder.y], [holder.x + random() - 0.5, holder.y + random() - 0.5]);
      }
      // Where things have come to overlap, the rules give an end to whichever it is deeper in.
      if (heldIn(objects()).some((now, end) => now.length > Math.max(1, held[end].length))) break;
      heldIn(objects()).forEach((now, end) =>
        assert.ok(held[end].every((index) => now.includes(index)), `seed ${seed}, step ${step}`)
      );
    }
  }
});

Deno.test("an end on a wall goes with the wall, and the ball stays", () => {
  const { drag, objects } = editing([wall(10, 14, 4, 1), ball(10, 9), rope(10, 13.5, 10, 9)]);
  drag([11, 14], [13, 15]);
  assert.deepEqual(objects(), [wall(12, 15, 4, 1), ball(10, 9), rope(12, 14.5, 10, 9)]);
});

Deno.test("a thing is copied and deleted with its own ropes, but not one that it shares", () => {
  const things = [ball(10, 9), crate(4, 9), rope(10, 18, 10, 9), rope(4, 9, 10, 9)];
  const { click, press, objects, undo } = editing(things);
  click([10, 9]);
  press("Ctrl+D");
  assert.deepEqual(objects().slice(4), [ball(11, 9), rope(11, 18, 11, 9)]);
  undo();
  click([10, 9]);
  press("Delete");
  assert.deepEqual(objects(), [things[1], things[3]]);
});

Deno.test("new things complete what lacks a partner, and copies of a pair get a free channel", () => {
  const { click, press, objects, bench } = editing([]);
  [..."WDDWOOO"].forEach((key, at) => {
    press(key);
    click([2 + at * 2, 9]);
  });
  assert.equal(channelsIn(objects()), "switch1 gate1 gate2 switch2 portal3 portal3 portal4");
  const copiesOf = (...places) => {
    bench.selection.value = places.map((at) => objects()[at]);
    press("Ctrl+D");
    return channelsIn(bench.selection.value);
  };
  assert.equal(copiesOf(1), "gate1");
  assert.equal(copiesOf(4), "portal4");
  assert.equal(copiesOf(0, 1, 4, 5), "switch5 gate5 portal6 portal6");
});

Deno.test("a gate's goal has a handle, and turns and mirrors with it, as a shield does", () => {
  const { click, drag, press, objects } = editing([{ ...bandit(20), shield: "left" }]);
  press("D");
  drag([8, 9], [11, 9]);
  assert.deepEqual(objects()[1].slide, [3, 0]);
  press("V");
  drag([12.5, 9.125], [13.55, 11.1]);
  assert.deepEqual(objects()[1].slide, [4, 2]);
  for (let turns = 0; turns < 6; turns++) press("R");
  assert.deepEqual(objects()[1].slide, [-2, 4]);
  click([20, 0.9], { shift: true });
  press("X");
  assert.deepEqual([objects()[0].shield, objects()[1].slide], ["right", [2, 4]]);
});

Deno.test("a level is written in format 2 only while it has a grenade or a machine", async () => {
  const plain = room([hero(3), bandit(9)]);
  const armed = { ...plain, format: 2, ...loadedWith(["bullet", "grenade"]) };
  assert.deepEqual(withShots(armed, 3).ammo, ["bullet", "grenade", "bullet"]);
  const lift = shifted(PIECES.lift, { x: 12, y: 0 });
  const formatOf = async (level) => JSON.parse(await writeLevel(level)).format;
  assert.equal(await formatOf(armed), 2);
  assert.equal(await formatOf({ ...armed, ...withShots(armed, 1), objects: lift }), 2);
  assert.equal(await formatOf({ ...armed, ...withShots(armed, 1) }), 1);
});
