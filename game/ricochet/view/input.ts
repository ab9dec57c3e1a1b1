/** Turns the pointer and the keyboard into aims and shots. */
import { pointOn } from "../../ui/canvas/stage.ts";
import { shoulderOf } from "../things/things.ts";
import { direction, distance } from "../physics/trig.ts";
import { type Framing, pointInRoom } from "./framing.ts";
import { aimToward, type Gunner } from "./gunner.ts";

/** In hundredths of a degree. Shift makes either a tenth as much. */
export const COARSE_TURN = 200;
export const FINE_TURN = 10;
/** A finger lifted within this many pixels of the hero fires nothing. */
const HOLSTER = 22;

/**
 * A mouse aims as it moves and fires as it is pressed; a finger aims, and fires as it lifts.
 * Returns the way to stop.
 */
export function listenForAim(
  canvas: HTMLCanvasElement,
  gunner: Gunner,
  framing: () => Framing,
): () => void {
  const listening = new AbortController();
  const { signal } = listening;

  /** Aims at the pointer, unless it is on the hero. Returns whether it did. */
  function aimAt(event: PointerEvent): boolean {
    if (!event.isPrimary || gunner.session.phase.peek() !== "running") return false;
    const shoulder = shoulderOf(gunner.session.state.scene.hero);
    const target = pointInRoom(framing(), pointOn(canvas, event));
    const holster = event.pointerType === "touch" ? HOLSTER : 1;
    if (distance(shoulder, target) * framing().scale < holster) return false;
    gunner.aim.value = aimToward(shoulder, target);
    return true;
  }

  canvas.addEventListener("pointermove", aimAt, { signal });
  canvas.addEventListener("pointerdown", (event) => {
    if (aimAt(event) && event.pointerType !== "touch" && event.button === 0) gunner.trigger();
  }, { signal });
  canvas.addEventListener("pointerup", (event) => {
    const { x, y } = pointOn(canvas, event);
    const onCanvas = x >= 0 && y >= 0 && x <= canvas.clientWidth && y <= canvas.clientHeight;
    if (event.pointerType === "touch" && onCanvas && aimAt(event)) gunner.trigger();
  }, { signal });
  return () => listening.abort();
}

/** Returns whether it used the key. */
export function pressKey(gunner: Gunner, { key, shiftKey, repeat }: KeyboardEvent): boolean {
  const { session, aim, hurrying } = gunner;
  if (session.phase.peek() !== "running") return false;
  const raise = direction(aim.peek() / 100).x < 0 ? -FINE_TURN : FINE_TURN;
  const turn =
    { ArrowLeft: COARSE_TURN, ArrowRight: -COARSE_TURN, ArrowUp: raise, ArrowDown: -raise }[key];
  if (turn) {
    gunner.turn(shiftKey ? turn / 10 : turn);
    return true;
  }
  const fire = session.state.failure ? gunner.retry : gunner.trigger;
  const hurry = (): void => gunner.hurry(!hurrying.peek());
  const act = { " ": fire, enter: fire, r: gunner.retry, f: hurry }[key.toLowerCase()];
  if (!repeat) act?.();
  return act !== undefined;
}
