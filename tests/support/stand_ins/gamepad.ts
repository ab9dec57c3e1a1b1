/** A stand-in for a gamepad with the standard mapping. */
import type { Page } from "playwright-core";
import type { PadState } from "../../../game/ui/input/gamepad/reading.ts";
import { wordsOf } from "../grids/blocks.ts";

const BUTTONS = "A B X Y LB RB LT RT Select Start L3 R3 ArrowUp ArrowDown ArrowLeft ArrowRight";

/** `held` is as in `LT ArrowUp`. */
export function padHolding(held: string, axes = [0, 0]): PadState {
  const buttons = BUTTONS.split(" ").map((name) => ({ pressed: held.split(" ").includes(name) }));
  return { axes, buttons };
}

/** Plugs a pad in, or with `false` pulls it out. */
export async function plugPad(page: Page, connected = true): Promise<void> {
  await page.evaluate(({ state, connected }) => {
    const gamepad = { ...state, connected, mapping: "standard" } as Gamepad;
    navigator.getGamepads = () => {
      document.body.dataset.polls = String(Number(document.body.dataset.polls ?? 0) + 1);
      return [null, connected ? gamepad : null];
    };
    const event = new Event(connected ? "gamepadconnected" : "gamepaddisconnected");
    dispatchEvent(Object.assign(event, { gamepad }));
  }, { state: padHolding(""), connected });
  await page.locator(connected ? "html.by-pad" : "html:not(.by-pad)").waitFor({
    state: "attached",
  });
  await showFrames(page, [padHolding("")]);
}

/** Gives the pad each of these states for one frame. It keeps the last. */
export async function showFrames(page: Page, states: PadState[]): Promise<void> {
  await page.evaluate(async (states) => {
    const gamepad = navigator.getGamepads()[1] ?? {};
    for (const state of states) {
      Object.assign(gamepad, state);
      await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, states);
}

/** Presses buttons in turn, as in `ArrowLeft*3 A`. */
export function pressPad(page: Page, script: string): Promise<void> {
  // The first frame lets the pad see a screen that has just come up.
  const frames = ["", ...wordsOf(script).flatMap((name) => [name, ""])];
  return showFrames(page, frames.map((held) => padHolding(held)));
}
