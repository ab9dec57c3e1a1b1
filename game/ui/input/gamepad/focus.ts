/** Moves the focus among the controls of a scope: a dialog, or the page's body. */
import type { PadDirection } from "../ui_action.ts";
import { isAdjustable } from "./adjusting.ts";
import { type Box, middleOf, neighbourOf } from "./neighbours.ts";
import { DIRECTIONS } from "./reading.ts";

type Placed = Box & { element: HTMLElement };

const CONTROL = "a[href], button, input, select, textarea, summary";
/** A pad could not close the system's pickers, and a toast goes by itself. */
const LEFT_OUT = ":disabled, [tabindex='-1'], [inert] *, [type=color], [type=file], .toast .quiet";
/** These are stretched over the whole of their card. */
export const FILLS_CARD = ".card :is(a:not(.button), h2 button)";
const SCROLL_PIXELS = 80;

/** Lets a run of moves up or down keep its column past a row that has nothing there. */
let lastVertical: { to: Element; column: number } | undefined;

function place(element: HTMLElement): Placed {
  const shown = element.matches(FILLS_CARD) ? element.closest(".card")! : element;
  const { left, right, top, bottom } = shown.getBoundingClientRect();
  // The bar stays on screen, but belongs above all that has scrolled under it.
  const scrolled = element.matches(".page-bar :not(dialog *)") ? scrollY : 0;
  return { element, left, right, top: top - scrolled, bottom: bottom - scrolled };
}

function controlsIn(scope: HTMLElement, selector = CONTROL): Placed[] {
  return [...scope.querySelectorAll<HTMLElement>(selector)]
    .filter((element) => !element.matches(LEFT_OUT)).map(place)
    .filter(({ left, right }) => right > left);
}

const isInSight = ({ top, bottom }: Box): boolean => top >= 0 && bottom <= innerHeight;

/** Whether it took the focus, which what is hidden in a closed `<details>` does not. */
function focusOn(element: HTMLElement): boolean {
  element.focus({ preventScroll: true });
  if (document.activeElement !== element) return false;
  (element.closest(".card") ?? element).scrollIntoView({ block: "nearest", inline: "nearest" });
  return true;
}

export function focusedIn(scope: HTMLElement): HTMLElement | undefined {
  const element = document.activeElement;
  const isControl = element instanceof HTMLElement && element.matches(CONTROL);
  return isControl && scope.contains(element) ? element : undefined;
}

/** The button that a dialog or page leads with. */
export function leadOf(scope: HTMLElement): HTMLElement | undefined {
  const [lead] = [...controlsIn(scope, "[autofocus]"), ...controlsIn(scope, ".button.primary")];
  return lead && isInSight(lead) ? lead.element : undefined;
}

/** Starts where the reader is, on a page that has been scrolled. */
export function focusFirst(scope: HTMLElement): void {
  const controls = controlsIn(scope);
  const first = leadOf(scope) ?? (controls.find(isInSight) ?? controls[0])?.element;
  if (first) focusOn(first);
}

export function moveFocus(scope: HTMLElement, current: HTMLElement, direction: PadDirection): void {
  const from = place(current);
  const { y } = DIRECTIONS[direction];
  const column = y && lastVertical?.to === current ? lastVertical.column : middleOf(from);
  // Left and right change a field's value, so up and down must lead to the rest of its row.
  const alongRow = y && isAdjustable(current) ? y > 0 ? "ArrowRight" : "ArrowLeft" : undefined;
  let others = controlsIn(scope).filter(({ element }) => element !== current);
  for (;;) {
    const next = (alongRow && neighbourOf(from, others, alongRow)) ??
      neighbourOf(from, others, direction, column);
    // Past the last control there may still be something to read.
    if (!next) return scrollerOf(current).scrollBy(0, y * SCROLL_PIXELS);
    lastVertical = y ? { to: next.element, column } : undefined;
    if (focusOn(next.element)) return;
    others = others.filter((other) => other !== next);
  }
}

function scrollerOf({ parentElement: parent }: Element): Element {
  if (!parent) return document.documentElement;
  const scrolls = parent.scrollHeight > parent.clientHeight &&
    getComputedStyle(parent).overflowY === "auto";
  return scrolls || parent.matches("dialog") ? parent : scrollerOf(parent);
}
