import assert from "node:assert/strict";
import { listenForGestures } from "../../../../game/ui/canvas/gestures.ts";

/** Listens on a stand-in for a canvas, and logs all that is asked of the viewport and handlers. */
function listen({ drags = false, ...handlers } = {}) {
  const element = Object.assign(new EventTarget(), {
    setPointerCapture() {},
    getBoundingClientRect: () => ({ left: 0, top: 0 }),
  });
  const log = [];
  const note = (name) => () => void log.push(name);
  const drag = { move: note("move"), end: note("end"), cancel: note("cancel") };
  const viewport = {
    panBy: (right, down) => log.push(`pan ${right} ${down}`),
    zoomBy: (factor, { x }) => log.push(`zoom ${factor.toFixed(1)} at ${x}`),
  };
  const press = () => (log.push("press"), drags ? drag : undefined);
  const all = { press, tap: note("tap"), hover() {}, ...handlers };
  listenForGestures(element, viewport, all, new AbortController().signal);
  const send = (type, fields) =>
    element.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), fields));
  const finger = (type, clientX, pointerId = 1, pointerType = "touch") =>
    send(`pointer${type}`, { clientX, clientY: 0, pointerId, pointerType, button: 0 });
  const wheel = (fields) =>
    send("wheel", { clientX: 7, deltaX: 0, deltaMode: 0, DOM_DELTA_PIXEL: 0, ...fields });
  return { log, finger, wheel };
}

Deno.test("a press that hardly moves is a tap, and one that moves further pans", () => {
  const { log, finger } = listen();
  for (const [type, x] of [["down", 0], ["move", 5], ["up", 5]]) finger(type, x);
  for (const [type, x] of [["down", 0], ["move", 5], ["move", 20], ["up", 20]]) finger(type, x);
  for (const type of ["down", "cancel"]) finger(type, 0);
  assert.deepEqual(log, ["press", "tap", "press", "pan 20 0", "press"]);
});

Deno.test("a second finger cancels a drag and pinches, and lifting them is no tap", () => {
  const { log, finger } = listen({ drags: true });
  finger("down", 0);
  finger("move", 10);
  finger("down", 110, 2);
  finger("move", 210, 2);
  finger("up", 210, 2);
  finger("up", 10);
  assert.deepEqual(log, ["press", "move", "cancel", "pan 50 0", "zoom 2.0 at 110"]);
});

Deno.test("a hand on the screen does not disturb a pen", () => {
  const { log, finger } = listen({ drags: true });
  finger("down", 0, 1, "pen");
  for (const type of ["down", "move", "up"]) finger(type, 50, 2);
  finger("up", 0, 1, "pen");
  assert.deepEqual(log, ["press", "end"]);
});

Deno.test("a wheel and a trackpad pinch zoom, and a trackpad swipe pans", () => {
  const turn = (fields) => {
    const { log, wheel } = listen();
    wheel(fields);
    return log;
  };
  assert.deepEqual(turn({ deltaY: -100 }), ["zoom 1.2 at 7"]);
  assert.deepEqual(turn({ deltaY: 10, deltaX: 1, ctrlKey: true }), ["zoom 0.9 at 7"]);
  assert.deepEqual(turn({ deltaY: 2, deltaX: 3 }), ["pan -3 -2"]);
});

Deno.test("with the camera locked, each finger presses and the wheel is left to the page", () => {
  const { log, finger, wheel } = listen({ isLocked: () => true });
  finger("down", 0);
  finger("down", 50, 2);
  finger("move", 90, 2);
  assert.equal(wheel({ deltaY: 100 }), true);
  assert.deepEqual(log, ["press", "press"]);
});
