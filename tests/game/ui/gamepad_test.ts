import assert from "node:assert/strict";
import * as fc from "fast-check";
import { actionOf } from "../../../game/blocks/view/input/input.ts";
import { COMMANDS } from "../../../game/blocks/view/input/moves.ts";
import { createRepeater } from "../../../game/blocks/view/input/repeat.ts";
import type { Gun } from "../../../game/ricochet/view/gun.ts";
import { stickAction } from "../../../game/ricochet/view/stick.ts";
import { type Box, neighbourOf } from "../../../game/ui/input/gamepad/neighbours.ts";
import { createPresser, type Target } from "../../../game/ui/input/gamepad/presses.ts";
import { connectedPads, type Reading, readPads } from "../../../game/ui/input/gamepad/reading.ts";
import type { UiAction } from "../../../game/ui/input/ui_action.ts";
import { padHolding } from "../../support/stand_ins/gamepad.ts";

interface Hands {
  target: Target;
  /** Holds these buttons, and no others, for some frames of 10 ms. */
  hold(buttons: string, ms?: number, axes?: number[]): void;
}

function handsOn(actions: UiAction[]): Hands {
  const presser = createPresser();
  const target = { id: "game", actions };
  let reading: Reading | undefined;
  let now = 0;
  const hold: Hands["hold"] = (buttons, ms = 10, axes) => {
    for (const end = now + ms; now < end; now += 10) {
      reading = readPads([padHolding(buttons, axes)], reading?.leaning);
      presser.update(reading, target, now);
    }
  };
  hold("");
  return { target, hold };
}

function menu(): Hands & { log: string[] } {
  const log: string[] = [];
  const run: UiAction["run"] = ({ key, shift }) => log.push(shift ? `LT+${key}` : key!);
  const hands = handsOn([
    { label: "app.back", pad: "A", enabled: () => false, run: () => log.push("disabled") },
    { label: "app.start", pad: "A", run },
    { label: "app.position", pad: ["ArrowRight", "ArrowDown"], repeats: true, run },
  ]);
  return { log, ...hands };
}

Deno.test("a button runs its action once, and an arrow repeats after a wait", () => {
  const { log, hold } = menu();
  hold("A", 1000);
  hold("LT ArrowDown", 300);
  assert.deepEqual(log.splice(0), ["A", "LT+ArrowDown"]);
  hold("ArrowDown", 200);
  hold("", 500);
  assert.deepEqual(log, ["ArrowDown", "ArrowDown", "ArrowDown"]);
});

Deno.test("a stick presses nothing at rest, and one arrow however it trembles", () => {
  const { log, hold } = menu();
  hold("", 500, [0.2, -0.1]);
  assert.deepEqual(log, []);
  for (const axes of [[0.6, 0], [0.5, 0], [0.6, 0], [0.7, 0.68], [0.68, 0.72]]) hold("", 20, axes);
  hold("", 20, [0.1, 1]);
  assert.deepEqual(log, ["ArrowRight", "ArrowDown"]);
});

Deno.test("what is held from one screen, or bounces, presses nothing on the next", () => {
  const { log, hold, target } = menu();
  hold("A ArrowDown");
  target.id = "result";
  hold("A ArrowDown", 1000);
  hold("");
  hold("A");
  target.id = "next level";
  hold("", 50);
  hold("A", 50);
  assert.deepEqual(log, ["A", "ArrowDown", "A"]);
});

Deno.test("without the Gamepad API there are no pads", () => {
  assert.deepEqual(connectedPads(), []);
});

function blocks(): Hands & { moves: string[]; repeatsAfter(ms: number): boolean } {
  const moves: string[] = [];
  const timing = { delay: 5000, rate: 1000, softRate: 1000 };
  const repeater = createRepeater((move) => moves.push(move) > 0, () => timing);
  const actions = COMMANDS.map((name) => actionOf(name, repeater, () => moves.push("restart")));
  const repeatsAfter = (ms: number): boolean => repeater.update(performance.now() + ms);
  return { moves, repeatsAfter, ...handsOn(actions) };
}

Deno.test("Blocks has a button for every command, and repeats by its own settings", () => {
  const { moves, hold, repeatsAfter } = blocks();
  for (const button of "ArrowLeft ArrowRight ArrowDown ArrowUp A B X LB LT Select".split(" ")) {
    hold(button, 1000);
  }
  assert.equal(moves.join(" "), "left right soft hard cw ccw flip hold undo restart");
  assert.deepEqual(moves.splice(0).sort(), COMMANDS.toSorted());
  hold("ArrowLeft", 1000);
  assert.ok(repeatsAfter(6000));
  hold("");
  assert.ok(!repeatsAfter(9000));
  assert.deepEqual(moves, ["left", "left"]);
});

Deno.test("neither a diagonal nor the stick makes a hard drop", () => {
  const { moves, hold } = blocks();
  for (const first of ["ArrowLeft", "ArrowUp", "ArrowUp ArrowLeft"]) {
    hold(first, 20);
    hold("ArrowUp ArrowLeft", 100);
    hold("ArrowUp", 100);
    hold("");
  }
  hold("", 100, [0, -1]);
  hold("");
  assert.deepEqual(moves.splice(0), ["left", "left", "left"]);
  hold("ArrowUp");
  hold("");
  hold("ArrowLeft Y");
  assert.deepEqual(moves, ["hard", "hard", "left"]);
});

function aiming(isOnItsSide: boolean, hinted?: number): Hands & { degrees(): number } {
  let aim = 0;
  const gun = { aim: { peek: () => aim }, turn: (by: number) => aim += by } as unknown as Gun;
  const hands = handsOn([stickAction(gun, () => hinted, () => isOnItsSide)]);
  return { degrees: () => aim / 100, ...hands };
}

Deno.test("the gun swings to where the stick points on the screen, or to a hint near there", () => {
  const upAndRight = [Math.sqrt(3) / 2, -0.5];
  for (
    const [onSide, hint, expected] of [[false, undefined, 30], [true, undefined, 120], [
      false,
      3150,
      31.5,
    ]] as const
  ) {
    const { hold, degrees } = aiming(onSide, hint);
    hold("", 1000, upAndRight);
    assert.equal(degrees(), expected);
  }
});

Deno.test("a light tilt for a tenth of a second turns the gun by under half a degree", () => {
  for (const [buttons, tilt] of [["", 0.35], ["LT", 0.6]] as const) {
    const { hold, degrees } = aiming(false);
    hold(buttons, 100, [0, -tilt]);
    assert.ok(degrees() > 0 && degrees() < 0.5, `${degrees()}°`);
  }
});

Deno.test("the arrows reach every control of a page of rows", () => {
  const widths = fc.array(fc.integer({ min: 20, max: 400 }), { minLength: 1, maxLength: 5 });
  const rows = fc.array(fc.tuple(fc.nat(900), widths), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(rows, (rows) => {
      const boxes = rows.flatMap(([x, widths], row) =>
        widths.map((width): Box => {
          // Controls of one row differ in height.
          const [middle, half] = [row * 60, 10 + width % 15];
          return { left: x, right: x += width, top: middle - half, bottom: middle + half };
        })
      );
      const reached = new Set([boxes.at(-1)!]);
      for (const box of reached) {
        for (const arrow of ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"] as const) {
          reached.add(neighbourOf(box, boxes, arrow) ?? box);
        }
      }
      return reached.size === boxes.length;
    }),
    { seed: 1 },
  );
});
