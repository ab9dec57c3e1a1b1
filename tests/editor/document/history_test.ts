import assert from "node:assert/strict";
import * as fc from "fast-check";
import { createHistory, HISTORY_DEPTH } from "../../../editor/document/history.ts";

Deno.test("history behaves as two plain stacks do", async () => {
  const gestures = [undefined, {}, {}];
  const commands = fc.array(fc.oneof(fc.constantFrom("undo", "redo"), fc.nat(2)), {
    size: "medium",
  });
  await fc.assert(
    fc.property(commands, (commands) => {
      const history = createHistory(0);
      const past: number[] = [];
      let future: number[] = [];
      let present = 0;
      let lastGesture: object | undefined;
      commands.forEach((command, index) => {
        if (typeof command === "number") {
          const gesture = gestures[command];
          history.record(index + 1, gesture);
          if (!gesture || gesture !== lastGesture) past.push(present);
          [present, future, lastGesture] = [index + 1, [], gesture];
        } else {
          history[command]();
          const [from, to] = command === "undo" ? [past, future] : [future, past];
          if (from.length > 0) {
            to.push(present);
            [present, lastGesture] = [from.pop()!, undefined];
          }
        }
        assert.deepEqual(
          [history.present.value, history.canUndo.value, history.canRedo.value],
          [present, past.length > 0, future.length > 0],
        );
      });
    }),
    { seed: 1 },
  );
});

Deno.test("history keeps the latest steps, at least 200 of them", () => {
  const history = createHistory(0);
  for (let value = 1; value <= 1000; value++) history.record(value);
  while (history.canUndo.value) history.undo();
  assert.equal(history.present.value, 1000 - HISTORY_DEPTH);
  assert.ok(history.present.value <= 800);
});
