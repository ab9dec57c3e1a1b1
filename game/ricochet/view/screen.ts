/** Runs the two canvases of a game: the still scenery, and all that moves over it. */
import { effect, type ReadonlySignal } from "@preact/signals";
import type { Theme } from "../../ui/view.ts";
import { playSound } from "../../ui/audio/sound.ts";
import { createStage, prefersReducedMotion, type Size } from "../../ui/canvas/stage.ts";
import type { RicochetEvent } from "../rules.ts";
import { isSettled } from "../physics/scene.ts";
import { FULL_TURN, wrapAim } from "../things/things.ts";
import { enterRoom, frameRoom, type Framing } from "./framing.ts";
import { type Gun, isWorthAShot } from "./gun.ts";
import { listenForAim } from "./pointer.ts";
import type { Art } from "./art/figures.ts";
import type { Pen } from "./art/pen.ts";
import { drawScenery } from "./art/picture.ts";
import { advanceAnimations, animateEvent, startAnimations } from "./effects/animations.ts";
import { drawAction } from "./effects/action.ts";
import { soundOf } from "./effects/sounds.ts";
import { drawSight, flightOf } from "./effects/tracers.ts";

/** How far the sight line reaches from the shoulder, in metres and at the least in pixels. */
const SIGHT = { metres: 5.5, pixels: 110 };
/** The first level shows the way past the first bounce. */
const COACH_SIGHT = 40;
const SHAKE = ["0 0", "-7px 4px", "6px -5px", "-4px -2px", "2px 2px", "0 0"];

/** Returns the way to stop. */
export function runScreen(
  area: HTMLElement,
  gun: Gun,
  { coach, turned, theme }: { coach: boolean; theme: Theme<Art>; turned: ReadonlySignal<boolean> },
): () => void {
  const { session, aim } = gun;
  const { state } = session;
  const [back, front] = area.querySelectorAll("canvas");
  const animations = startAnimations(state, aim.peek());
  const framing = (size: Size): Framing =>
    frameRoom(state.level, size, turned.peek() && size.height > size.width);
  let drawnAt: number | undefined;

  const scenery = createStage(back, (pen, size) => {
    enterRoom(pen, framing(size));
    drawScenery(pen, state.level, framing(size).shown, theme);
  });
  const action = createStage(front, drawFront);

  function drawFront(pen: Pen, size: Size, wallTime: number): boolean {
    const now = session.now();
    const phase = session.phase.peek();
    const seconds = phase === "paused"
      ? 0
      : Math.min(0.05, (wallTime - (drawnAt ?? wallTime)) / 1000);
    const aiming = phase === "running" && takeAim(now, seconds);
    const lively = advanceAnimations(animations, state, seconds);
    const pixel = 1 / framing(size).scale;
    enterRoom(pen, framing(size));
    drawAction(pen, animations, state, { now, aim: aim.peek(), pixel, art: theme.art });
    if (phase !== "over" && isWorthAShot(state)) {
      const reach = coach ? COACH_SIGHT : Math.max(SIGHT.metres, SIGHT.pixels * pixel);
      drawSight(pen, flightOf(state.scene, aim.peek(), reach, coach ? 2 : 1), pixel);
    }
    if (isSettled(state.scene)) gun.hurry(false);
    const moving = phase !== "paused" &&
      (lively || aiming || (phase === "running" && state.scene.stirring));
    drawnAt = moving ? wallTime : undefined;
    return moving;
  }

  /** In a replay, swings the gun to the next shot. Returns whether that shot is near. */
  function takeAim(now: number, seconds: number): boolean {
    const next = session.upcoming();
    if (next?.do !== "fire" || next.t - now > 1000) return false;
    const off = wrapAim(next.aim - aim.peek() + FULL_TURN / 2) - FULL_TURN / 2;
    gun.turn(Math.sign(off) * Math.ceil(Math.abs(off) * Math.min(1, seconds * 12)));
    return true;
  }

  function hear(events: RicochetEvent[]): void {
    for (const event of events) {
      if (event.type === "fire") aim.value = wrapAim(event.aim);
      animateEvent(animations, event, state, aim.peek());
    }
    // One sound of a kind at a time: two hundred crates landing together would deafen.
    const heard = new Map(events.map((event) => [event.type, event]));
    for (const event of heard.values()) playSound(soundOf(event));
    if (heard.has("blast") && !prefersReducedMotion()) area.animate({ translate: SHAKE }, 300);
    action.invalidate();
  }

  const stops = [
    session.onEvents(hear),
    aim.subscribe(action.invalidate),
    session.phase.subscribe(action.invalidate),
    session.revision.subscribe(() => takeAim(state.time, 0) && action.invalidate()),
    effect(() => {
      void turned.value;
      scenery.invalidate();
      action.invalidate();
    }),
    scenery.dispose,
    action.dispose,
  ];
  if (!session.watching) stops.push(listenForAim(front, gun, () => framing(action.size)));
  return () => stops.forEach((stop) => stop());
}
