/** What the pad does in a dialog, and on a page that has no game. */
import type { PadDirection, Press, UiAction } from "../ui_action.ts";
import { adjust, isAdjustable } from "./adjusting.ts";
import { focusedIn, focusFirst, leadOf, moveFocus } from "./focus.ts";
import { DIRECTIONS, isDirection } from "./reading.ts";

const LARGE_STEP = 10;

export function menuActions(scope: HTMLElement): UiAction[] {
  /** With nothing in focus, a press only shows where the focus starts. */
  const onFocused = (act: (focused: HTMLElement, press: Press) => void) => (press: Press): void => {
    const focused = focusedIn(scope);
    if (focused) act(focused, press);
    else focusFirst(scope);
  };
  return [
    {
      label: "gamepad.choose",
      pad: Object.keys(DIRECTIONS).filter(isDirection),
      repeats: true,
      run: onFocused((focused, { key, shift }) => {
        const { x } = DIRECTIONS[key as PadDirection];
        if (x && isAdjustable(focused)) adjust(focused, shift ? x * LARGE_STEP : x);
        else moveFocus(scope, focused, key as PadDirection);
      }),
    },
    { label: "gamepad.press", pad: "A", run: onFocused(pressControl) },
    { label: "app.back", pad: "B", run: () => goBack(scope) },
    { label: "app.start", pad: "Start", run: () => leadOf(scope)?.click() },
    { label: "app.games", pad: ["LB", "RB"], run: ({ key }) => switchTab(scope, key === "RB") },
  ];
}

function pressControl(control: HTMLElement): void {
  if (control instanceof HTMLSelectElement) adjust(control, 1, true);
  else control.click();
}

function goBack(scope: HTMLElement): void {
  const find = (selector: string): HTMLElement | null => scope.querySelector(selector);
  if (scope instanceof HTMLDialogElement) {
    // A result cannot be closed, but has a key for the result before it or for the level list.
    const keyed = (key: string): HTMLElement | null => find(`[aria-keyshortcuts=${key}]`);
    return (find(":scope > .close") ?? keyed("B") ?? keyed("L"))?.click();
  }
  const way = find(".page-bar > a");
  if (way) return way.click();
  if (!find(".home-bar")) return history.back();
  // Back from the home page would leave the site, and the pad with no way to return.
  scrollTo(0, 0);
  focusFirst(scope);
}

function switchTab(scope: HTMLElement, forward: boolean): void {
  const current = scope.querySelector("nav > [aria-current]");
  const next = forward ? current?.nextElementSibling : current?.previousElementSibling;
  if (!(next instanceof HTMLElement)) return;
  focusedIn(scope)?.blur();
  next.click();
}
