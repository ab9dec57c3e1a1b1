/** Turns a reading for each frame into presses, repeats and releases of actions. */
import { BY_BUTTON, isEnabled } from "../actions.ts";
import type { PadButton, UiAction } from "../ui_action.ts";
import { isDirection, type Reading } from "./reading.ts";

/** What the pad works at the moment. */
export interface Target {
  /** Changes when one screen or dialog takes the place of another. */
  id: unknown;
  actions: UiAction[];
}

export interface Presser {
  /** Returns whether anything was newly pressed. */
  update(reading: Reading, target: Target, now: number): boolean;
  /** Lets go of everything. What is still down at the next reading does nothing. */
  reset(): void;
}

interface Held {
  /** Absent once the button can do no more until it is let go. */
  action?: UiAction;
  /** When it next runs. */
  due: number;
  ran: boolean;
}

const REPEAT = { delay: 320, every: 70 };
/** A thumb that lands on a diagonal closes one contact up to this long before the other. */
const DIAGONAL_MS = 30;
/** A second A this soon, on something else than the first, is a bounce. */
export const DOUBLED_MS = 300;
/** The stick does not make up for a frame that took longer. */
const LONGEST_FRAME_MS = 50;

export function buttonsOf({ pad = [] }: UiAction): readonly PadButton[] {
  return typeof pad === "string" ? [pad] : pad;
}

export function createPresser(): Presser {
  const held = new Map<PadButton, Held>();
  let last: { id: unknown; at: number } | undefined;
  let lastA: { id: unknown; label: string; at: number } | undefined;

  function spend(button: PadButton, state: Held): void {
    if (state.ran) state.action?.release?.(button);
    state.action = undefined;
  }

  function reset(): void {
    held.forEach((state, button) => spend(button, state));
    last = undefined;
  }

  function isBounce(action: UiAction, id: unknown, at: number): boolean {
    const before = lastA;
    lastA = { id, label: JSON.stringify(action.label), at };
    return before !== undefined && at - before.at < DOUBLED_MS &&
      (before.id !== id || before.label !== lastA.label);
  }

  function update({ buttons, tilt, leaning }: Reading, target: Target, now: number): boolean {
    const { id, actions } = target;
    const steered = actions.find((action) => action.steer && isEnabled(action));
    const down = new Set(leaning && !steered ? [...buttons, leaning] : buttons);
    const fresh = [...down].filter((button) => !held.has(button));
    const shift = down.has("LT");
    const isDiagonal = [...down].filter(isDirection).length > 1;

    // A button that is held from one screen must not press anything on the next.
    if (last?.id !== id) reset();
    for (const button of fresh) {
      const action = last && actions.find((it) => buttonsOf(it).includes(button) && isEnabled(it));
      const waits = action?.straight && isDirection(button);
      // A stick that springs back from a soft drop swings past its centre.
      const dropped = (waits && !buttons.includes(button)) ||
        (action && button === "A" && isBounce(action, id, now));
      const due = waits ? now + DIAGONAL_MS : now;
      held.set(button, { action: dropped ? undefined : action, due, ran: false });
    }
    for (const [button, state] of held) {
      const isUp = !down.has(button);
      if (state.action?.straight && isDirection(button) && isDiagonal) spend(button, state);
      const { action, ran, due } = state;
      const runs = ran ? action?.repeats && !isUp && now >= due : isUp || now >= due;
      if (runs && action && isEnabled(action)) {
        Object.assign(state, { ran: true, due: now + (ran ? REPEAT.every : REPEAT.delay) });
        action.run?.({ ...BY_BUTTON, key: button, shift, repeat: ran });
      }
      if (!isUp) continue;
      spend(button, state);
      held.delete(button);
    }
    if (tilt && last) {
      steered?.steer?.(tilt, Math.min(now - last.at, LONGEST_FRAME_MS) / 1000, shift);
    }
    last = { id, at: now };
    return fresh.length > 0;
  }

  return { update, reset };
}
