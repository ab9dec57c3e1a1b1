/** Turns the pointer into aims and shots. */
import { toWorld } from "../../ui/canvas/camera.ts";
import { pointOn, type ScreenPoint } from "../../ui/canvas/stage.ts";
import { gapToPoint, type Shape } from "../physics/shapes.ts";
import { type Point, shoulderOf } from "../things/things.ts";
import { distance } from "../physics/trig.ts";
import type { Framing } from "./framing.ts";
import { aimToward, type Gun, pulledToHint } from "./gun.ts";
import { steadyFinger } from "./steady_finger.ts";

/** The hero's hat and hands reach this many metres past the hero's box. */
const OVERHANG = 0.15;
/** In pixels: how far a finger may miss the hero's edge, or the shoulder of a hero drawn small. */
const FINGER = { edge: 8, shoulder: 22 };

/** On the hero, a pointer neither aims nor fires. `scale` is in pixels to a metre. */
export function isOnHero(hero: Shape, point: Point, scale: number, touch: boolean): boolean {
  if (touch && distance(shoulderOf(hero), point) * scale < FINGER.shoulder) return true;
  return gapToPoint(hero, point).size <= OVERHANG + (touch ? FINGER.edge / scale : 0);
}

/**
 * A mouse aims as it moves and fires as it is pressed; a finger aims, and fires as it lifts.
 * Returns the way to stop.
 */
export function listenForAim(
  canvas: HTMLCanvasElement,
  gun: Gun,
  framing: () => Framing,
  hintedAim: () => number | undefined,
): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  /** A finger that came down on a button which has since gone is lifted on the canvas too. */
  let pressedHere: number | undefined;
  let steadied: ((finger: ScreenPoint, now: number) => ScreenPoint) | undefined;

  function inRoom(point: ScreenPoint): Point {
    const [x, y] = toWorld(framing(), point);
    return { x, y };
  }

  /** Aims at the pointer, unless it is on the hero. Returns whether it did. */
  function aimAt(event: PointerEvent): boolean {
    if (!event.isPrimary || gun.session.phase.peek() !== "running") return false;
    const { hero } = gun.session.state.scene;
    const touch = event.pointerType === "touch";
    const pointer = pointOn(canvas, event);
    const target = touch && steadied ? steadied(pointer, event.timeStamp) : pointer;
    if (isOnHero(hero, inRoom(pointer), framing().scale, touch)) return false;
    const aim = aimToward(shoulderOf(hero), inRoom(target));
    gun.aim.value = pulledToHint(aim, hintedAim());
    return true;
  }

  canvas.addEventListener("pointermove", aimAt, { signal });
  canvas.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    pressedHere = event.pointerId;
    steadied = steadyFinger(pointOn(canvas, event), event.timeStamp);
    if (aimAt(event) && event.pointerType !== "touch" && event.button === 0) gun.trigger();
  }, { signal });
  canvas.addEventListener("pointerup", (event) => {
    if (event.pointerId !== pressedHere) return;
    pressedHere = undefined;
    const { x, y } = pointOn(canvas, event);
    const onCanvas = x >= 0 && y >= 0 && x <= canvas.clientWidth && y <= canvas.clientHeight;
    if (event.pointerType === "touch" && onCanvas && aimAt(event)) gun.trigger();
  }, { signal });
  return () => listening.abort();
}
