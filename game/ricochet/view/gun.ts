/** The gun in the player's hands: where it aims, and what a press of its trigger does. */
import { type Signal, signal } from "@preact/signals";
import type { Session } from "../../ui/session.ts";
import { playSound } from "../../ui/audio/sound.ts";
import { type RicochetState, whyNoShot } from "../rules.ts";
import { isSettled } from "../physics/scene.ts";
import { FULL_TURN, type Point, type RicochetAction, wrapAim } from "../things/things.ts";
import { RADIANS_PER_DEGREE } from "../physics/trig.ts";
import { stanceOf } from "./art/actors.ts";
import { DRY_CLICK } from "./effects/sounds.ts";

export type RicochetSession = Session<RicochetState, RicochetAction>;

export interface Gun {
  session: RicochetSession;
  aim: Signal<number>;
  /** Whether the wait for rest is being sped up. */
  hurrying: Signal<boolean>;
  /** The aim of a shot that was fired before the physics had come, and waits for it. */
  held: Signal<number | undefined>;
  /** Fires that shot if its time has come. */
  release(): void;
  turn(hundredths: number): void;
  /** Fires; where a shot could do no good, it speeds up the wait instead. */
  trigger(): void;
  hurry(on: boolean): void;
  retry(): void;
}

/** In hundredths of a degree. Shift makes either a tenth as much. */
export const COARSE_TURN = 200;
export const FINE_TURN = 10;
const HURRIED_SPEED = 5;
/** An aim this near a hint's, in hundredths of a degree, is drawn onto it. */
const HINT_PULL = 300;
/** A held shot lets the room settle, as it would have by then, for at most this many ms. */
const SETTLING_MS = 1000;

export function aimToward(from: Point, to: Point): number {
  return wrapAim(Math.round(Math.atan2(to.y - from.y, to.x - from.x) / RADIANS_PER_DEGREE * 100));
}

/** The shortest turn from one aim to another. */
export function turnBetween(from: number, to: number): number {
  return wrapAim(to - from + FULL_TURN / 2) - FULL_TURN / 2;
}

export function pulledToHint(aim: number, hinted = aim): number {
  return Math.abs(turnBetween(aim, hinted)) <= HINT_PULL ? hinted : aim;
}

/** Whether the attempt is still open and there is a bullet for it. */
export function isWorthAShot(state: RicochetState): boolean {
  return !whyNoShot(state) && state.scene.bandits > 0 && !state.scene.victim;
}

/**
 * Until an attempt has failed, a retry costs a life. It is then offered only after a shot or a
 * hint, while a bandit stands and a life is to spare. The rules allow it at any time, as stored
 * replays need.
 */
export function mayRetry(state: RicochetState): boolean {
  const { failure, fired, hinted = false, lives, outcome, scene } = state;
  if (outcome !== "playing") return false;
  return failure !== undefined || ((fired > 0 || hinted) && lives > 1 && scene.bandits > 0);
}

export function createGun(session: RicochetSession): Gun {
  const { state } = session;
  const aim = signal(
    wrapAim(state.shots.at(-1)?.aim ?? stanceOf(state.level).aim),
  );
  const hurrying = signal(false);
  const held = signal<number>();

  function hurry(on: boolean): void {
    const next = on && !isSettled(state.scene);
    if (next === hurrying.peek()) return;
    hurrying.value = next;
    session.setSpeed(next ? HURRIED_SPEED : 1);
  }

  return {
    session,
    aim,
    hurrying,
    hurry,
    held,
    release(): void {
      const aim = held.peek();
      if (aim === undefined || session.phase.peek() !== "running") return;
      if (state.scene.stirring && state.time < SETTLING_MS) return;
      held.value = undefined;
      if (isWorthAShot(state)) session.play({ do: "fire", aim });
    },
    turn: (hundredths) => aim.value = wrapAim(aim.peek() + hundredths),
    trigger(): void {
      if (session.phase.peek() !== "running") return;
      // One shot waits, and another press only changes its aim.
      if (session.loading.peek() !== undefined || held.peek() !== undefined) {
        held.value = aim.peek();
        return;
      }
      session.now();
      hurry(!isWorthAShot(state));
      if (isWorthAShot(state)) session.play({ do: "fire", aim: aim.peek() });
      else playSound(DRY_CLICK);
    },
    retry(): void {
      hurry(false);
      session.now();
      if (mayRetry(state)) session.play({ do: "retry" });
    },
  };
}
