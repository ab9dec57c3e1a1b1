/**
 * Drops the second click of a double click, so that nothing is paid for, removed or fired twice.
 * The second click acts only on the very control that the first one pressed, and only if that is
 * marked `data-repeats` or is a switch. Two clicks on one canvas or field are left alone.
 */

const CONTROL = "button, a[href]";
const REPEATS = "[data-repeats], [aria-pressed]";
/** Pointer events and taps carry no count of clicks, so theirs is worked out from time and place. */
const DOUBLE_MS = 450;
const NEAR_PIXELS = { mouse: 6, finger: 24 };

interface Touchdown {
  event: PointerEvent;
  control: Element | null;
}

export function guardDoubleClicks(): void {
  let before: Touchdown | undefined;
  let latest: Touchdown | undefined;

  function isSoonAfter(): boolean {
    if (!before || !latest) return false;
    const [a, b] = [before.event, latest.event];
    const near = NEAR_PIXELS[b.pointerType === "mouse" ? "mouse" : "finger"];
    return b.timeStamp - a.timeStamp < DOUBLE_MS &&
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

  addEventListener("pointerdown", (event) => {
    before = latest;
    const control = event.target instanceof Element ? event.target.closest(CONTROL) : null;
    latest = { event, control };
    guardPress(event);
  }, true);
  addEventListener("pointerup", guardPress, true);
  addEventListener("click", guardClick, true);
}
