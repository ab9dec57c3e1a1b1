/** Ropes and pins in the physics engine, and the drag that brings a swing to an end. */
import type * as Rapier from "@dimforge/rapier2d-deterministic-compat";
import { clamp } from "../../core/clamp.ts";
import { STEPS_PER_SECOND } from "../../core/clock.ts";
import { GRAVITY } from "./bodies.ts";
import type { Shape } from "./shapes.ts";
import type { Pin, Rope, Tie } from "./ties.ts";
import { lengthOf } from "./trig.ts";

/** The engine's joint for each uncut rope and each pin that holds something. */
export type Joints = Map<Rope | Pin, Rapier.ImpulseJoint>;

/** The engine cannot tell which way a rope of no length pulls. */
const SHORTEST_ROPE = 0.01;

export function join(
  { JointData, RigidBodyDesc }: typeof Rapier,
  world: Rapier.World,
  holders: (Rope | Pin)[],
  rigidAt: (index: number) => Rapier.RigidBody,
): Joints {
  const joints: Joints = new Map();
  let background: Rapier.RigidBody | undefined;
  const rigidOf = ({ index }: Tie): Rapier.RigidBody =>
    index === undefined
      ? background ??= world.createRigidBody(RigidBodyDesc.fixed())
      : rigidAt(index);
  for (const holder of holders) {
    const [a, b] = holder.ties;
    const isRope = "length" in holder;
    const data = isRope
      ? JointData.rope(Math.max(SHORTEST_ROPE, holder.length), a.local, b.local)
      : JointData.revolute(a.local, b.local);
    const joint = world.createImpulseJoint(data, rigidOf(a), rigidOf(b), true);
    // Things that are hinged together overlap at the pin.
    joint.setContactsEnabled(isRope);
    joints.set(holder, joint);
  }
  return joints;
}

/** A swing is free for this many seconds, so that the first one hits as hard as it looks. */
const FREE_SWING = 2;
/** The damping then grows by this much a second. */
const DAMPING_GROWTH = 1.5;

/** The most damping that a tied thing gets. Just short of critical stops a pendulum soonest. */
export function fullDamping(holder: Rope | Pin, { local }: Tie, { halfW, halfH }: Shape): number {
  const arm = lengthOf(local.x, local.y);
  // The length of the plain pendulum that swings in the same time.
  const length = "length" in holder
    ? holder.length + arm
    : arm + (halfW * halfW + halfH * halfH) / 3 / arm;
  return 1.6 * Math.sqrt(GRAVITY / clamp(length, 1, 12));
}

/** The damping of a tied thing that has been moving for some steps. */
export function swingDamping(steps: number, full: number): number {
  return clamp((steps / STEPS_PER_SECOND - FREE_SWING) * DAMPING_GROWTH, 0, full);
}
