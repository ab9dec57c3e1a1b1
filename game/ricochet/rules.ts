/** Ricochet's attempts, lives and score, over the scene that `physics/` runs. */
import { clamp } from "../core/clamp.ts";
import type { Game } from "../core/game.ts";
import { type Message, message, Refusal } from "../core/message.ts";
import { loseLife, startState, type State, win } from "../core/state.ts";
import { advanceInSteps } from "../core/stepping.ts";
import { loadPhysics } from "./physics/physics.ts";
import { type Room, roomOf } from "./physics/room.ts";
import { freeScene, isSettled, type Scene, type SceneEvent, startScene } from "./physics/scene.ts";
import { fire, stepScene } from "./physics/step.ts";
import { ammoOf } from "./things/ammo.ts";
import { isBandit } from "./things/kinds.ts";
import type { Point, RicochetAction, RicochetLevel } from "./things/things.ts";

export type RicochetEvent = SceneEvent | { type: "failed" | "retry" | "won" };

export interface RicochetState extends State<RicochetLevel, RicochetEvent> {
  scene: Scene;
  /** Shots fired in this attempt. */
  fired: number;
  /** Why this attempt has failed. Only `retry` goes on from there. */
  failure?: Message;
  /** Every shot of every attempt. */
  shots: { aim: number; path: Point[] }[];
  /** Whether a hint was taken, in any attempt. */
  hinted?: true;
}

export const POINTS_PER_BANDIT = 100;
const POINTS_PER_BULLET = 500;

export function bulletsLeft({ level, fired }: RicochetState): number {
  return ammoOf(level).length - fired;
}

/** Why the hero cannot fire now, if they cannot. */
export function whyNoShot(state: RicochetState): Message | undefined {
  if (state.failure) return message("ricochet.mustRetry");
  if (!state.scene.hero.present) return message("ricochet.heroDead");
  if (bulletsLeft(state) === 0) return message("ricochet.noBullets");
}

function startAttempt(state: State<RicochetLevel, RicochetEvent>, room: Room): Scene {
  return startScene(room, (event) => {
    if (event.type === "death" && isBandit(event.body)) state.score += POINTS_PER_BANDIT;
    state.events.push(event);
  });
}

function step(state: RicochetState): void {
  const { scene } = state;
  stepScene(scene);
  if (state.failure || !isSettled(scene)) return;
  if (scene.victim) {
    fail(state, message(scene.hero.present ? "ricochet.hostageDead" : "ricochet.heroDead"));
  } else if (scene.bandits === 0) {
    state.score += bulletsLeft(state) * POINTS_PER_BULLET;
    win(state);
    state.events.push({ type: "won" });
  } else if (bulletsLeft(state) === 0) {
    fail(state, message("ricochet.noBullets"));
  }
}

function fail(state: RicochetState, failure: Message): void {
  state.failure = failure;
  state.events.push({ type: "failed" });
  loseLife(state, failure);
}

function retry(state: RicochetState): void {
  if (!state.failure) loseLife(state, message("ricochet.retriedLastLife"));
  freeScene(state.scene);
  state.scene = startAttempt(state, state.scene.room);
  state.score = state.fired = 0;
  state.failure = undefined;
  state.events.push({ type: "retry" });
}

function isHint(action: RicochetAction): boolean {
  return action.do === "hint";
}

/** Takes off the rounding noise that would put a point on a wall just outside it. */
function toNanometre(metres: number): number {
  return Math.round(metres * 1e9) / 1e9 + 0;
}

const game: Game<RicochetState, RicochetAction> = {
  stepped: true,
  ready: loadPhysics,
  start(level): RicochetState {
    const shared = startState<RicochetLevel, RicochetEvent>(level);
    return Object.assign(shared, {
      scene: startAttempt(shared, roomOf(level)),
      fired: 0,
      shots: [],
    });
  },
  advance(state, time): void {
    advanceInSteps(state, time, () => step(state), () => state.scene.bandits > 0);
  },
  apply(state, action): void {
    if (action.do === "retry") return retry(state);
    if (action.do !== "fire") return void (state.hinted = true);
    const reason = whyNoShot(state);
    if (reason) throw new Refusal(reason);
    state.fired++;
    state.shots.push({ aim: action.aim, path: fire(state.scene, action.aim).path });
  },
  stars: ({ fired, level, hinted }) => clamp(3 - (fired - level.par), 1, hinted ? 2 : 3),
  isHelp: isHint,
  keepsOffTables: isHint,
  formatOf: (action) => isHint(action) ? 2 : 1,
  summary: ({ scene, shots }) => ({
    bandits: scene.bandits,
    shots: shots.map(({ path }) => ({ path: path.map(({ x, y }) => [x, y].map(toNanometre)) })),
  }),
  unsettled: ({ scene }) => !isSettled(scene),
  dispose: ({ scene }) => freeScene(scene),
};

export default game;
