import assert from "node:assert/strict";
import * as fc from "fast-check";
import { createRecorder } from "../../../../game/ui/canvas/painter/recorder.ts";
import { playTape } from "../../../../game/ui/canvas/painter/tape.ts";

/** A pen that lists what it is asked to do. */
function listingPen(calls) {
  return new Proxy({}, {
    get: (_, name) => (...args) => calls.push([name, ...args]),
    set: (_, name, value) => calls.push([name, value]),
  });
}

Deno.test("a tape plays as it was drawn, with each sprite sent once and let go when freed", () => {
  const [sent, calls] = [new Map(), []];
  const { pen, takeTape } = createRecorder((id, sprite) => {
    assert.ok(![...sent.values()].some(({ of }) => of === sprite));
    sent.set(id, { of: sprite, close: () => calls.push(["closed"]) });
  });
  const play = () => playTape(listingPen(calls), structuredClone(takeTape()), sent);
  const [first, second] = [{ width: 4 }, { width: 8 }];
  pen.fillStyle = "red";
  pen.setLineDash([1, 2]);
  pen.drawImage(first, 1, 2);
  pen.drawImage(first, 3, 4, 5, 6);
  pen.stroke();
  play();
  const copy = sent.get(1);
  assert.deepEqual(calls.splice(0), [
    ["fillStyle", "red"],
    ["setLineDash", [1, 2]],
    ["drawImage", copy, 1, 2],
    ["drawImage", copy, 3, 4, 5, 6],
    ["stroke"],
  ]);

  // A cache may free a sprite in the very frame that draws it.
  pen.drawImage(first, 0, 0);
  first.width = 0;
  pen.drawImage(second, 0, 0);
  play();
  assert.deepEqual(calls.map(([name]) => name), ["drawImage", "drawImage", "closed"]);
  assert.deepEqual([...sent.values()].map(({ of }) => of), [second]);
  assert.throws(() => pen.font = "9px serif", TypeError);
});

Deno.test("a recording pen knows its transform as a real one does", () => {
  const number = fc.integer({ min: -30, max: 30 }).map((tenths) => tenths / 10);
  const step = fc.tuple(
    fc.constantFrom("save", "restore", "translate", "scale", "rotate", "transform", "setTransform"),
    fc.array(number, { minLength: 6, maxLength: 6 }),
  );
  const property = fc.property(fc.array(step), (steps) => {
    const { pen } = createRecorder(() => {});
    let expected = new DOMMatrix();
    const saved = [];
    for (const [name, args] of steps) {
      pen[name](...args);
      if (name === "save") saved.push(expected);
      expected = {
        save: () => expected,
        restore: () => saved.pop() ?? expected,
        translate: () => expected.translate(args[0], args[1]),
        scale: () => expected.scale(args[0], args[1]),
        rotate: () => expected.rotate(args[0] * 180 / Math.PI),
        transform: () => expected.multiply(new DOMMatrix(args)),
        setTransform: () => new DOMMatrix(args),
      }[name]();
    }
    for (const part of "abcdef") {
      assert.ok(Math.abs(pen.getTransform()[part] - expected[part]) < 1e-6);
    }
  });
  fc.assert(property, { seed: 1 });
});
