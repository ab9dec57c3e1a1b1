import assert from "node:assert/strict";
import { runKey } from "../../../game/ui/input/actions.ts";
import { shortcutsOf } from "../../../game/ui/input/key_names.ts";

const press = (key, code, ...held) => ({
  key,
  code,
  ...Object.fromEntries(
    ["ctrl", "meta", "alt", "shift"].map((it) => [`${it}Key`, held.includes(it)]),
  ),
  repeat: held.includes("repeat"),
  preventDefault() {
    this.defaultPrevented = true;
  },
});

Deno.test("a shortcut goes by the letter where the layout has it, and by the place where not", () => {
  const cases = [
    ["US", press("z", "KeyZ", "ctrl"), "Ctrl+Z"],
    ["a Mac", press("z", "KeyZ", "meta", "shift"), "Ctrl+Shift+Z"],
    ["Caps Lock", press("P", "KeyP"), "P"],
    ["US", press("?", "Slash", "shift"), "?"],
    ["US", press("+", "Equal", "shift"), "+"],
    ["US", press(" ", "Space"), "Space"],
    ["US", press("ArrowUp", "ArrowUp", "alt"), "Alt+ArrowUp"],
    ["a keypad", press("1", "Numpad1"), "1"],
    ["Russian", press("я", "KeyZ", "ctrl"), "Ctrl+Z"],
    ["Russian", press("з", "KeyP"), "P"],
    ["Russian", press("Ь", "KeyM", "shift"), "Shift+M"],
    ["Russian", press("х", "BracketLeft"), "["],
    ["Russian", press("б", "Comma"), ","],
    ["Russian", press("?", "Digit7", "shift"), "?"],
    ["Greek", press("β", "KeyB"), "B"],
    ["an input method", press("Process", "KeyB"), "B"],
    ["AZERTY", press("&", "Digit1"), "1"],
    ["AZERTY", press("é", "Digit2"), "2"],
    ["AZERTY", press("1", "Digit1", "shift"), "1"],
    ["AZERTY", press("z", "KeyW", "ctrl"), "Ctrl+Z"],
    ["AZERTY", press(",", "KeyM"), ","],
    ["German", press("z", "KeyY", "ctrl"), "Ctrl+Z"],
    ["German", press("[", "Digit8", "ctrl", "alt"), "["],
    ["German", press("=", "Digit0", "shift"), "="],
    ["Dvorak", press(";", "KeyZ", "ctrl"), "Ctrl+;"],
  ];
  for (const [layout, event, wanted] of cases) assert.equal(shortcutsOf(event)[0], wanted, layout);
  assert.deepEqual(shortcutsOf(press("-", "Digit6")), ["6", "-"]);
  assert.deepEqual(shortcutsOf({}), []);
});

Deno.test("a key runs the first enabled action that has it", () => {
  const run = (event, taken) => {
    const ran = [];
    const action = (name, key, more) => ({ label: name, key, run: () => ran.push(name), ...more });
    runKey(
      [
        action("never", ["R", "Ctrl+D"], { enabled: () => false }),
        action("turn", "R"),
        action("mirror", "M"),
        action("flip", "Shift+M"),
        action("undo", "Ctrl+Z", { repeats: true }),
        action("save", "Ctrl+S", { anywhere: true }),
        action("copy", "Ctrl+C"),
      ],
      event,
      taken,
    );
    return [ran.join(), Boolean(event.defaultPrevented)];
  };
  assert.deepEqual(run(press("r", "KeyR")), ["turn", true]);
  assert.deepEqual(run(press("R", "KeyR", "shift")), ["turn", true]);
  assert.deepEqual(run(press("M", "KeyM", "shift")), ["flip", true]);
  assert.deepEqual(run(press("r", "KeyR", "repeat")), ["", true]);
  assert.deepEqual(run(press("z", "KeyZ", "ctrl", "repeat")), ["undo", true]);
  assert.deepEqual(run(press("d", "KeyD", "ctrl")), ["", true]);
  assert.deepEqual(run(press("r", "KeyR", "ctrl")), ["", false]);
  assert.deepEqual(run(press("c", "KeyC", "ctrl")), ["", false]);
  assert.deepEqual(run(press("z", "KeyZ", "ctrl"), true), ["", false]);
  assert.deepEqual(run(press("s", "KeyS", "ctrl"), true), ["save", true]);
});

Deno.test("a doubled Space does not run the action that has taken the key over", () => {
  const ran = [];
  const actions = [
    { label: "again", key: "Space", enabled: () => ran.length === 0, run: () => ran.push("again") },
    { label: "fire", key: "Space", run: () => ran.push("fire") },
  ];
  for (const timeStamp of [1000, 1100, 1500, 1600]) {
    runKey(actions, { ...press(" ", "Space"), timeStamp });
  }
  assert.deepEqual(ran, ["again", "fire", "fire"]);
});
