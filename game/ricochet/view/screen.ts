/** Runs the two canvases of a game: the still scenery, and all that moves over it. */
import { computed, effect, type ReadonlySignal } from "@preact/signals";
import type { Theme } from "../../ui/view.ts";
import { playSound, type Sound } from "../../ui/audio/sound.ts";
import { applyCamera, toScreen } from "../../ui/canvas/camera.ts";
import { createStage, prefersReducedMotion, type Size } from "../../ui/canvas/stage.ts";
import type { RicochetEvent } from "../rules.ts";
import { isSettled } from "../physics/scene.ts";
import { isBandit } from "../things/kinds.ts";
import { type Point, wrapAim } from "../things/things.ts";
import { frameRoom, type Framing, isWide } from "./framing.ts";
import { type Gun, isWorthAShot, turnBetween } from "./gun.ts";
import { drawHint } from "./hint/draw_hint.ts";
import { REACTION_MS } from "./hint/hint_notice.tsx";
import type { Hinter } from "./hint/hinter.ts";
import { sightOf } from "./sight.ts";
import { createSlowMotion, SLOW_MOTION_MS } from "./slow_motion.ts";
import { listenForAim } from "./pointer.ts";
import type { Art } from "./art/art.ts";
import type { Pen } from "./art/pen.ts";
import { drawScenery } from "./art/picture.ts";
import { advanceAnimations, animateEvent, startAnimations } from "./effects/animations.ts";
import { drawAction } from "./effects/action.ts";
import { soundOf } from "./effects/sounds.ts";
import { drawSight } from "./effects/tracers.ts";

/** How far the sight line reaches from the shoulder, in metres and at the least in pixels. */
const SIGHT = { metres: 5.5, pixels: 110 };
/** The first level shows the way past the first bounce. */
const COACH_SIGHT = 40;
const SHAKE = ["0 0", "-7px 4px", "6px -5px", "-4px -2px", "2px 2px", "0 0"];
const CLOSE_UP = { scale: [1, 1.18, 1.2, 1], offset: [0, 0.2, 0.7, 1], easing: "ease-in-out" };
const CUE: Sound = [{ wave: "sine", hz: 1320, length: 0.12, gain: 0.25 }];

interface Options {
  coach: boolean;
  live?: boolean;
  theme: Theme<Art>;
  turned: ReadonlySignal<boolean>;
  hinter: Hinter;
}

/** Returns the way to stop. */
export function runScreen(
  area: HTMLElement,
  gun: Gun,
  { coach, live, turned, theme, hinter }: Options,
): () => void {
  const { session, aim } = gun;
  const { state } = session;
  const [back, front] = area.querySelectorAll("canvas");
  const animations = startAnimations(state, aim.peek());
  const framing = (size: Size): Framing =>
    frameRoom(state.level, size, turned.peek() && isWide(state.level) && size.height > size.width);
  const slowMotion = createSlowMotion(gun);
  const isLoading = computed(() => session.loading.value !== undefined);
  let drawnAt: number | undefined;
  let cuedFor: number | undefined;
  /** Where the last bandit has just fallen. */
  let lastFall: Point | undefined;

  const scenery = createStage(back, (pen, size) => {
    area.classList.toggle("turned", !!framing(size).turned);
    applyCamera(pen, framing(size));
    drawScenery(pen, state.level, framing(size).shown, theme);
  }, { still: true });
  const action = createStage(front, drawFront, { animated: true });

  function drawFront(pen: Pen, size: Size, wallTime: number): boolean {
    const now = session.now();
    const phase = session.phase.peek();
    const seconds = phase === "paused"
      ? 0
      : Math.min(0.05, (wallTime - (drawnAt ?? wallTime)) / 1000);
    const aiming = phase === "running" && takeAim(now, seconds);
    if (lastFall) slowDown(lastFall, size);
    const pace = slowMotion.advance(seconds * 1000);
    const lively = advanceAnimations(animations, state, seconds * pace) || pace < 1;
    const pixel = 1 / framing(size).scale;
    applyCamera(pen, framing(size));
    drawAction(pen, animations, state, { now, aim: aim.peek(), pixel, art: theme.art });
    if (phase !== "over" && isWorthAShot(state)) {
      drawHint(pen, hinter.current.peek(), state.scene, now, pixel, theme.art.sprites);
      const reach = coach ? COACH_SIGHT : Math.max(SIGHT.metres, SIGHT.pixels * pixel);
      drawSight(pen, sightOf(state.scene, aim.peek(), reach, coach ? 2 : 1), pixel);
    }
    if (isSettled(state.scene)) gun.hurry(false);
    const counting = phase === "running" && countDown(now);
    const stirring = phase === "running" && state.scene.stirring && !isLoading.peek();
    const moving = phase !== "paused" && (lively || aiming || counting || stirring);
    drawnAt = moving ? wallTime : undefined;
    return moving;
  }

  function slowDown(at: Point, size: Size): void {
    lastFall = undefined;
    slowMotion.start();
    const { x, y } = toScreen(framing(size), [at.x, at.y]);
    for (const canvas of area.querySelectorAll("canvas")) {
      canvas.style.transformOrigin = `${x}px ${y}px`;
      canvas.animate(CLOSE_UP, SLOW_MOTION_MS);
    }
  }

  /** Sounds the moment of a hint's timed shot. Returns whether one is being counted down to. */
  function countDown(now: number): boolean {
    const hint = hinter.current.peek();
    const due = hint.step === "shown" ? hint.due : undefined;
    if (due === undefined || now < due - REACTION_MS) return due !== undefined;
    if (cuedFor !== due) playSound(CUE);
    cuedFor = due;
    return now < due;
  }

  /** In a replay, swings the gun to the next shot. Returns whether that shot is near. */
  function takeAim(now: number, seconds: number): boolean {
    const next = session.upcoming();
    if (next?.do !== "fire" || next.t - now > 1000) return false;
    const off = turnBetween(aim.peek(), next.aim);
    gun.turn(Math.sign(off) * Math.ceil(Math.abs(off) * Math.min(1, seconds * 12)));
    return true;
  }

  function hear(events: RicochetEvent[]): void {
    for (const event of events) {
      // A player's gun points there already, or has moved on to a hint's next shot.
      if ("aim" in event && session.watching) aim.value = wrapAim(event.aim);
      const wins = state.scene.bandits === 0 && !state.scene.victim;
      // In a live race, slow motion would make the win late.
      const lingers = wins && !live && !prefersReducedMotion();
      if (event.type === "death" && isBandit(event.body) && lingers) {
        lastFall = event.body;
      }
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
    hinter.current.subscribe(action.invalidate),
    session.phase.subscribe(action.invalidate),
    isLoading.subscribe(action.invalidate),
    session.revision.subscribe(gun.release),
    session.revision.subscribe(() => takeAim(state.time, 0) && action.invalidate()),
    effect(() => {
      void turned.value;
      scenery.invalidate();
      action.invalidate();
    }),
    scenery.dispose,
    action.dispose,
  ];
  if (!session.watching) {
    stops.push(listenForAim(front, gun, () => framing(action.size), hinter.aim));
  }
  return () => stops.forEach((stop) => stop());
}
