/**
 * Drops the second click of a double click, so that nothing is paid for, removed or fired twice.
 * The second click acts only on the very control that the first one pressed, and only if that is
 * marked `data-repeats` or is a switch. Two clicks on one canvas or field are left alone.
 */

const CONTROL = "button, a[href]";
const REPEATS = "[data-repeats], [aria-pressed]";
/** Pointer events and taps carry no count of clicks, so theirs is worked out from time and place. */
const DOUBLE_MS = 550;
const DOUBLED_KEY_MS = 300;
const NEAR_PIXELS = { mouse: 6, finger: 24 };

interface Touchdown {
  event: PointerEvent;
  control: Element | null;
}

/** Whether a press of Enter or Space follows another so soon that the two are one, bounced. */
export function isDoubled(first: KeyboardEvent, second: KeyboardEvent): boolean {
  return first.key === second.key && (first.key === "Enter" || first.key === " ") &&
    second.timeStamp - first.timeStamp < DOUBLED_KEY_MS;
}

function controlAt({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROL) : null;
}

export function guardDoubleClicks(): void {
  let before: Touchdown | undefined;
  let latest: Touchdown | undefined;

  function isSoonAfter(): boolean {
    if (!before || !latest) return false;
    const [a, b] = [before.event, latest.event];
    const near = NEAR_PIXELS[b.pointerType === "mouse" ? "mouse" : "finger"];
    return a.pointerType === b.pointerType && b.timeStamp - a.timeStamp < DOUBLE_MS &&
      Math.hypot(b.clientX - a.clientX, b.clientY - a.clientY) <= near;
  }

  /** Quick taps on two keys of a pad are two moves, however near they land. */
  const bothRepeat = (): boolean =>
    [before, latest].every((it) => it?.control?.matches("[data-repeats]"));

  /** Boards act on the press or the release, before there is a click. */
  function guardPress(event: PointerEvent): void {
    if (isSoonAfter() && before?.control !== latest?.control && !bothRepeat()) {
      event.stopPropagation();
    }
  }

  function guardClick(event: MouseEvent): void {
    // A click that a key or a script makes has a count of 0.
    if (event.detail === 0 || !before || !latest) return;
    const isSecond = latest.event.pointerType === "mouse" ? event.detail > 1 : isSoonAfter();
    const { control } = latest;
    if (
      !isSecond || bothRepeat() ||
      (control === before.control && (!control || control.matches(REPEATS)))
    ) return;
    event.preventDefault();
    event.stopPropagation();
  }

  let pressed: { event: KeyboardEvent; control: Element | null } | undefined;

  /** Enter or Space twice on a button that goes away must not reach what comes in its place. */
  function guardKey(event: KeyboardEvent): void {
    const first = pressed;
    pressed = { event, control: controlAt(event) };
    if (!first?.control || first.control === pressed.control || !isDoubled(first.event, event)) {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("keydown", guardKey, true);
  addEventListener("pointerdown", (event) => {
    before = latest;
    latest = { event, control: controlAt(event) };
    guardPress(event);
  }, true);
  addEventListener("pointerup", guardPress, true);
  addEventListener("click", guardClick, true);
}
