/**
 * Rapier, for as long as something moves. A world is built from the bodies when they are disturbed
 * and freed when they rest, so a scene at rest is plain data that costs nothing to step or copy.
 */
import type * as Rapier from "@dimforge/rapier2d-deterministic-compat";
import { STEPS_PER_SECOND } from "../../core/clock.ts";
import { type Body, GRAVITY } from "./bodies.ts";
import { bodyCollider, grenadeCollider, gripOf, rigidOf, wallCollider } from "./engine_bodies.ts";
import { fullDamping, join, swingDamping } from "./joints.ts";
import { footingOf, type Room } from "./room.ts";
import { type Shape, turnTo } from "./shapes.ts";
import { isHolding, type Pin, type Rope } from "./ties.ts";
import { isLoose, kindOf } from "../things/kinds.ts";
import type { Point } from "../things/things.ts";
import { RADIANS_PER_DEGREE } from "./trig.ts";

export interface Physics {
  /**
   * Takes a step and moves the bodies to match. Returns whether they have come to rest. With
   * `moveGates`, the step is taken in parts, and that is called before each. `now` gives a body's
   * place at that moment.
   */
  step(moveGates?: (now: (body: Body) => Shape) => void): boolean;
  /** Gives a loose body an impulse, in N·s. */
  push(body: Body, impulse: Point, at: Point): void;
  setVelocity(body: Body, velocity: Point): void;
  addGrenade(grenade: Body): void;
  /** Release a body's ropes and pins first. */
  remove(body: Body): void;
  release(holder: Rope | Pin): void;
  free(): void;
}

let rapier: typeof Rapier;
let loading: Promise<void> | undefined;

export function loadPhysics(): Promise<void> {
  return loading ??= import("@dimforge/rapier2d-deterministic-compat").then(async (engine) => {
    await engine.init();
    rapier = engine;
  }).catch((error) => {
    loading = undefined;
    throw error;
  });
}

/** Twice the engine's own stiffness, under which a tower of ten crates sags by 4 cm. */
const CONTACT_HZ = 60;
/** A body has not stirred while it stays within this many metres of where it was. */
const STILL = 0.008;
/** The scene rests once nothing has stirred for this many steps. */
const REST_STEPS = 20;
/** A swinging thing must be still for longer, as it pauses at the end of each swing. */
const SWING_REST_STEPS = 40;

/** A sliding gate moves this many times a step, so that it can stop before it squashes anything. */
export const GATE_SUBSTEPS = 4;
/** Three times the engine's own, in a room with ropes, pins or gates, to keep them from giving. */
const CONTRAPTION_ITERATIONS = 12;

interface Pose extends Point {
  angle: number;
}

interface Tracked {
  body: Body;
  rigid: Rapier.RigidBody;
  /** Where it was when it last moved by more than `STILL`. */
  anchor: Pose;
  /** Until it stirs, a body keeps its exact place and not the engine's rounding of it. */
  stirred: boolean;
  /** For a thing on a rope or a pin: the steps on which its swing began, and it last stirred. */
  swingFrom: number;
  stirredAt: number;
}

export function startPhysics(room: Room, bodies: Body[], holders: (Rope | Pin)[]): Physics {
  const world = new rapier.World({ x: 0, y: -GRAVITY });
  world.integrationParameters.contact_natural_frequency = CONTACT_HZ;
  for (const wall of footingOf(room)) world.createCollider(wallCollider(rapier, wall));
  const tracked = new Map<Body, Tracked>();
  let [steps, stillSteps] = [0, 0];
  // A gate does not wake a sleeping body, and would take it for one that cannot give way.
  const canSleep = !bodies.some(({ track }) => track);
  function add(body: Body, collider: Rapier.ColliderDesc): void {
    const rigid = world.createRigidBody(rigidOf(rapier, body).setCanSleep(canSleep));
    world.createCollider(collider, rigid);
    const anchor = { x: body.x, y: body.y, angle: body.angle };
    tracked.set(body, { body, rigid, anchor, stirred: false, swingFrom: 0, stirredAt: 0 });
  }
  const hasSeams = bodies.some(({ type }) => type === "glass" || type === "gate");
  for (const body of bodies) if (body.present) add(body, bodyCollider(rapier, body, hasSeams));
  const itemAt = (index: number): Tracked =>
    tracked.get(bodies.find((body) => body.index === index)!)!;
  const joints = join(rapier, world, holders.filter(isHolding), (index) => itemAt(index).rigid);
  const heldBy = (holder: Rope | Pin): [item: Tracked, fullDamping: number][] =>
    holder.ties.flatMap((tie) => {
      if (tie.index === undefined) return [];
      const item = itemAt(tie.index);
      return [[item, fullDamping(holder, tie, item.body)]];
    });
  let tied = [...joints.keys()].flatMap(heldBy);
  const gates = [...tracked.values()].filter(({ body }) => body.track);
  const iterations = joints.size + gates.length > 0
    ? CONTRAPTION_ITERATIONS
    : world.numSolverIterations;
  function advance(parts: number): void {
    world.timestep = 1 / STEPS_PER_SECOND / parts;
    world.numSolverIterations = iterations / parts;
    world.step();
  }

  return {
    step(moveGates): boolean {
      steps++;
      stillSteps++;
      for (const [item, full] of tied) {
        if (steps - item.stirredAt > SWING_REST_STEPS) item.swingFrom = steps;
        damp(item, swingDamping(steps - item.swingFrom, full));
      }
      for (const { body, rigid } of gates) rigid.collider(0).setFriction(gripOf(body));
      if (!moveGates) advance(1);
      for (let part = 0; moveGates && part < GATE_SUBSTEPS; part++) {
        moveGates((body) => shapeNow(tracked.get(body)!));
        for (const { body, rigid } of gates) rigid.setNextKinematicTranslation(body);
        advance(GATE_SUBSTEPS);
        stillSteps = 0;
      }
      for (const item of tracked.values()) {
        if (!isLoose(item.body) || !follow(item)) continue;
        item.stirredAt = steps;
        stillSteps = 0;
      }
      return stillSteps >= REST_STEPS &&
        tied.every(([item]) => !item.stirred || steps - item.stirredAt >= SWING_REST_STEPS);
    },
    push(body, impulse, at): void {
      const item = tracked.get(body)!;
      item.rigid.applyImpulseAtPoint(impulse, at, true);
      item.swingFrom = steps;
      stillSteps = 0;
    },
    setVelocity(body, velocity): void {
      tracked.get(body)!.rigid.setLinvel(velocity, true);
      stillSteps = 0;
    },
    addGrenade: (grenade) => add(grenade, grenadeCollider(rapier, grenade)),
    release(holder): void {
      world.removeImpulseJoint(joints.get(holder)!, true);
      joints.delete(holder);
      for (const [item] of tied) {
        damp(item, 0);
        item.swingFrom = steps;
      }
      tied = [...joints.keys()].flatMap(heldBy);
      stillSteps = 0;
    },
    remove(body): void {
      world.removeRigidBody(tracked.get(body)!.rigid);
      tracked.delete(body);
      stillSteps = 0;
    },
    free: () => world.free(),
  };
}

function damp({ body, rigid }: Tracked, damping: number): void {
  rigid.setLinearDamping(damping);
  rigid.setAngularDamping(damping + (kindOf(body).rolling?.damping ?? 0));
}

function shapeNow({ body, rigid }: Tracked): Shape {
  const shape = { ...body, ...rigid.translation(place) };
  turnTo(shape, rigid.rotation() / RADIANS_PER_DEGREE);
  return shape;
}

/** The engine writes a body's place here, which spares it making an object at every step. */
const place = { x: 0, y: 0 };

/** Moves a body to where the engine has it. Returns whether it stirred. */
function follow(item: Tracked): boolean {
  const { body, rigid, anchor } = item;
  const { x, y } = rigid.translation(place);
  const { upright, rolling } = kindOf(body);
  const angle = upright ? 0 : rigid.rotation() / RADIANS_PER_DEGREE;
  const swing = turnBetween(anchor.angle, angle) * RADIANS_PER_DEGREE * (body.halfW + body.halfH);
  const stirs = Math.max(Math.abs(x - anchor.x), Math.abs(y - anchor.y), Math.abs(swing)) > STILL;
  if (stirs) item.anchor = { x, y, angle };
  if (rolling) resistRolling(item, rolling.resistance);
  item.stirred ||= stirs;
  if (!item.stirred) return false;
  body.dx = x - body.x;
  body.dy = y - body.y;
  body.turn = turnBetween(body.angle, angle);
  body.x = x;
  body.y = y;
  if (body.turn !== 0) turnTo(body, angle);
  return stirs;
}

function turnBetween(from: number, to: number): number {
  return to - from - 360 * Math.round((to - from) / 360);
}

function resistRolling({ body, rigid }: Tracked, resistance: number): void {
  const spin = rigid.angvel();
  // A disc's spin is a third of its rolling inertia, so it must lose three times as much.
  const loss = 3 * resistance / body.halfW / STEPS_PER_SECOND;
  if (spin !== 0) rigid.setAngvel(Math.sign(spin) * Math.max(0, Math.abs(spin) - loss), false);
}
