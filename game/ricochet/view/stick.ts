/** Turns a gamepad's stick into aims. */
import { clamp } from "../../core/clamp.ts";
import type { UiAction } from "../../ui/input/actions.ts";
import { aimToward, type Gun, pulledToHint, turnBetween } from "./gun.ts";

/** In hundredths of a degree a second, at the lightest tilt and at the full one. */
const SWING = { slowest: 200, fastest: 24000 };

/**
 * The gun swings towards where the stick points on the screen, faster the further it is pushed. If
 * it jumped there, no thumb could hold it within a degree, and letting go would knock it aside.
 */
export function stickAction(
  gun: Gun,
  hintedAim: () => number | undefined,
  isOnItsSide: () => boolean,
): UiAction {
  return {
    label: "gamepad.aim",
    steer({ x, y }, seconds, fine): void {
      const inRoom = isOnItsSide() ? { x: y, y: x } : { x, y: -y };
      const wanted = pulledToHint(aimToward({ x: 0, y: 0 }, inRoom), hintedAim());
      const speed = SWING.slowest + (SWING.fastest - SWING.slowest) * Math.hypot(x, y) ** 3;
      const most = Math.ceil(speed * seconds / (fine ? 10 : 1));
      gun.turn(clamp(turnBetween(gun.aim.peek(), wanted), -most, most));
    },
  };
}
