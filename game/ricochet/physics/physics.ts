/**
 * Rapier, for as long as something moves. A world is built from the bodies when they are disturbed
 * and freed when they rest, so a scene at rest is plain data that costs nothing to step or copy.
 */
import type * as Rapier from "@dimforge/rapier2d-deterministic-compat";
import { STEPS_PER_SECOND } from "../../core/clock.ts";
import { type Body, GRAVITY, massOf } from "./bodies.ts";
import { footingOf, type Room } from "./room.ts";
import { type Shape, turnTo } from "./shapes.ts";
import { isDisc, isLoose, kindOf } from "../things/kinds.ts";
import type { Point } from "../things/things.ts";
import { RADIANS_PER_DEGREE } from "./trig.ts";

export interface Physics {
  /** Takes a step and moves the bodies to match. Returns whether they have come to rest. */
  step(): boolean;
  /** Gives a loose body an impulse, in N·s. */
  push(body: Body, impulse: Point, at: Point): void;
  remove(body: Body): void;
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
const FRICTION = 0.5;
/** A body has not stirred while it stays within this many metres of where it was. */
const STILL = 0.008;
/** The scene rests once nothing has stirred for this many steps. */
const REST_STEPS = 20;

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
}

export function startPhysics(room: Room, bodies: Body[]): Physics {
  const world = new rapier.World({ x: 0, y: -GRAVITY });
  world.timestep = 1 / STEPS_PER_SECOND;
  world.integrationParameters.contact_natural_frequency = CONTACT_HZ;
  for (const wall of footingOf(room)) {
    world.createCollider(
      colliderOf(wall).setTranslation(wall.x, wall.y).setRotation(wall.angle * RADIANS_PER_DEGREE),
    );
  }
  const tracked = new Map<Body, Tracked>();
  for (const body of bodies.filter(({ present }) => present)) {
    const rigid = world.createRigidBody(rigidOf(body));
    world.createCollider(colliderOf(body).setMass(massOf(body)), rigid);
    const anchor = { x: body.x, y: body.y, angle: body.angle };
    tracked.set(body, { body, rigid, anchor, stirred: false });
  }
  let stillSteps = 0;

  return {
    step(): boolean {
      world.step();
      stillSteps++;
      for (const item of tracked.values()) if (isLoose(item.body) && follow(item)) stillSteps = 0;
      return stillSteps >= REST_STEPS;
    },
    push(body, impulse, at): void {
      tracked.get(body)!.rigid.applyImpulseAtPoint(impulse, at, true);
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

function colliderOf(shape: Shape): Rapier.ColliderDesc {
  const { ColliderDesc } = rapier;
  const { halfW, halfH } = shape;
  const collider = isDisc(shape) ? ColliderDesc.ball(halfW) : ColliderDesc.cuboid(halfW, halfH);
  return collider.setFriction(FRICTION).setRestitution(kindOf(shape).rolling?.restitution ?? 0);
}

function rigidOf(body: Body): Rapier.RigidBodyDesc {
  const { RigidBodyDesc } = rapier;
  const { loose, upright, rolling } = kindOf(body);
  const rigid = (loose ? RigidBodyDesc.dynamic() : RigidBodyDesc.fixed())
    .setTranslation(body.x, body.y)
    .setRotation(body.angle * RADIANS_PER_DEGREE)
    .setCcdEnabled(true)
    .setAngularDamping(rolling?.damping ?? 0);
  return upright ? rigid.lockRotations() : rigid;
}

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
