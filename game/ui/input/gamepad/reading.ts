/** What the gamepads hold at one instant, by the names of the standard mapping. */
import type { PadButton, PadDirection, Tilt } from "../ui_action.ts";

export type PadState = Pick<Gamepad, "axes"> & { buttons: readonly { pressed: boolean }[] };

export interface Reading {
  buttons: PadButton[];
  /** The left stick, from 0 at the edge of its dead zone to a length of 1. Absent inside it. */
  tilt?: Tilt;
  /** The one arrow that the stick stands for. */
  leaning?: PadDirection;
}

/** In the order of the standard mapping. The gaps are the clicks of the sticks. */
const BUTTONS: (PadButton | null)[] = [
  ...["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", null, null] as const,
  ...["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"] as const,
];

/** A worn stick rests as far off centre as this. */
const DEAD_ZONE = 0.25;
/** An arrow takes more tilt to press than to keep, so that a trembling thumb presses it once. */
const LEAN = { press: 0.4, keep: 0.2 };
/** For the same reason, the arrow that is held counts for more on a diagonal. */
const LOYALTY = 1.3;

export const DIRECTIONS: Record<PadDirection, Tilt> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function isDirection(button: string): button is PadDirection {
  return button in DIRECTIONS;
}

/** None where the browser has no Gamepad API, as on plain HTTP, or a frame may not use it. */
export function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad): pad is Gamepad =>
      pad?.connected === true && pad.mapping === "standard"
    );
  } catch {
    return [];
  }
}

/** Several pads act as one. `leaned` is the last reading's `leaning`. */
export function readPads(pads: PadState[], leaned?: PadDirection): Reading {
  const buttons = BUTTONS.filter((name, index): name is PadButton =>
    name !== null && pads.some((pad) => pad.buttons[index]?.pressed)
  );
  const tilt = pads.map(tiltOf).find(Boolean);
  return { buttons, tilt, leaning: tilt && leaningOf(tilt, leaned) };
}

function tiltOf({ axes: [x = 0, y = 0] }: PadState): Tilt | undefined {
  const length = Math.hypot(x, y);
  if (length <= DEAD_ZONE) return;
  const scale = (Math.min(1, length) - DEAD_ZONE) / (1 - DEAD_ZONE) / length;
  return { x: x * scale, y: y * scale };
}

function leaningOf({ x, y }: Tilt, leaned?: PadDirection): PadDirection | undefined {
  const along = (arrow: PadDirection): number => DIRECTIONS[arrow].x * x + DIRECTIONS[arrow].y * y;
  const weight = (arrow: PadDirection): number => along(arrow) * (arrow === leaned ? LOYALTY : 1);
  return Object.keys(DIRECTIONS).filter(isDirection)
    .filter((arrow) => along(arrow) >= (arrow === leaned ? LEAN.keep : LEAN.press))
    .sort((a, b) => weight(b) - weight(a))[0];
}
