import assert from "node:assert/strict";
import * as fc from "fast-check";
import { ACTIONS } from "../../../../game/blocks/types.ts";
import { completed, hasKey, moveOf } from "../../../../game/blocks/view/settings/bindings.ts";
import { capsShownBy, keyOf } from "../../../../game/blocks/view/settings/key_caps.ts";
import { bindKey, keyWarnings } from "../../../../game/blocks/view/settings/key_changes.ts";
import {
  changePreferences,
  DEFAULTS,
  keyNames,
  preferences,
} from "../../../../game/blocks/view/settings/preferences.ts";
import { loadMessages, say } from "../../../../game/ui/words/language.ts";

await loadMessages("app", "blocks", "controls");

const letter = (key) => keyOf({ code: `Key${key.toUpperCase()}`, key });
const warnings = () => ACTIONS.flatMap(keyWarnings).map(say);

/** Deno keeps `localStorage` between runs, so each test starts and ends with the defaults. */
function test(name, run) {
  Deno.test(name, async () => {
    changePreferences(DEFAULTS);
    await run();
    changePreferences(DEFAULTS);
  });
}

test("both Shift keys hold, until one is given to another move", () => {
  assert.equal(moveOf(preferences.value.keys, "ShiftRight"), "hold");
  assert.deepEqual(keyNames("hold"), ["C", "Shift"]);
  bindKey("hard", 1, keyOf({ code: "ShiftRight", key: "Shift" }));
  const moves = ["ShiftLeft", "ShiftRight"].map((code) => moveOf(preferences.value.keys, code));
  assert.deepEqual(moves, ["hold", "hard"]);
  assert.deepEqual([keyNames("hold"), keyNames("hard")], [
    ["C", "Left Shift"],
    ["Space", "Right Shift"],
  ]);
});

test("a clash swaps the keys and says so, but never takes a move's only key", () => {
  assert.match(say(bindKey("left", 1, letter("z"))), /Z is the only key for “Turn left”/);
  assert.deepEqual(preferences.value.keys, DEFAULTS.keys);
  assert.equal(
    say(bindKey("left", 0, letter("z"))),
    "Z was taken from “Turn left”, which now has ←.",
  );
  assert.deepEqual([keyNames("left"), keyNames("ccw")], [["Z"], ["←"]]);
});

test("no choice of keys leaves a move without one, or one key with two moves", async () => {
  const keys = [...[..."zxcab"].map(letter), ...ACTIONS.map((move) => DEFAULTS.keys[move][0])];
  const choice = fc.tuple(fc.constantFrom(...ACTIONS), fc.nat(1), fc.constantFrom(...keys));
  await fc.assert(
    fc.property(fc.array(choice), (choices) => {
      changePreferences(DEFAULTS);
      for (const chosen of choices) bindKey(...chosen);
      const bindings = preferences.value.keys;
      const codes = Object.values(bindings).flat().flatMap((key) => key?.code ?? []);
      return ACTIONS.every((move) => hasKey(bindings, move)) &&
        new Set(codes).size === codes.length;
    }),
    { seed: 5, numRuns: 40 },
  );
});

test("a removed last key is pointed out, and so is a shortcut of the frame on any layout", () => {
  assert.deepEqual(warnings(), []);
  bindKey("left", 0, null);
  bindKey("right", 1, keyOf({ code: "KeyP", key: "з" }));
  bindKey("soft", 1, keyOf({ code: "Semicolon", key: "m" }));
  bindKey("hard", 1, keyOf({ code: "KeyM", key: "," }));
  assert.deepEqual(warnings(), [
    "This move has no key.",
    "In play, З no longer pauses. Use Esc.",
    "In play, M no longer switches “Music”. Use its button.",
  ]);
});

Deno.test("keys stored before a move existed keep their moves", () => {
  const { flip: _flip, restart: _restart, ...older } = DEFAULTS.keys;
  const keys = completed({ ...older, left: [letter("a"), null] });
  assert.deepEqual([moveOf(keys, "KeyA"), moveOf(keys, "KeyR")], ["left", "restart"]);
  assert.equal(hasKey(keys, "flip"), false);
});

Deno.test("a key press tells what is printed on the key", () => {
  assert.deepEqual(capsShownBy({ code: "KeyZ", key: "я" }), { KeyZ: "Я" });
  assert.deepEqual(capsShownBy({ code: "Minus", key: "ß" }), { Minus: "ß" });
  assert.deepEqual(capsShownBy({ code: "KeyW", key: "z" }), { KeyW: "Z", KeyZ: "W" });
  assert.deepEqual(capsShownBy({ code: "Comma", key: "<", shiftKey: true }), {});
  assert.deepEqual(capsShownBy({ code: "Digit1", key: "&" }), {});
  assert.deepEqual(capsShownBy({ code: "KeyZ", key: "Process" }), {});
});
