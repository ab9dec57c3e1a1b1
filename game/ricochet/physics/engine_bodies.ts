/** Bodies and shapes as the physics engine wants them described. */
import type * as Rapier from "@dimforge/rapier2d-deterministic-compat";
import { isDisc, isHero, kindOf } from "../things/kinds.ts";
import { type Body, GRENADE, massOf } from "./bodies.ts";
import type { Shape } from "./shapes.ts";
import { RADIANS_PER_DEGREE } from "./trig.ts";

type Engine = typeof Rapier;

const FRICTION = 0.5;
/** Collision groups, as the engine packs them. A grenade meets neither the hero nor its like. */
const HERO_GROUPS = 0x0002_ffff;
const GRENADE_GROUPS = 0x0002_0001;
/** The radius of a rounded corner, in metres. */
const CORNER = 0.03;
/** A wider gate can take its load along sideways. A narrower one would only fling it askew. */
const WIDEST_TRAPDOOR = 3;

export function wallCollider(engine: Engine, wall: Shape): Rapier.ColliderDesc {
  return colliderOf(engine, wall, 0)
    .setTranslation(wall.x, wall.y)
    .setRotation(wall.angle * RADIANS_PER_DEGREE);
}

/** With `rounded` corners, a box does not catch where glass or a gate is set flush in a floor. */
export function bodyCollider(engine: Engine, body: Body, rounded: boolean): Rapier.ColliderDesc {
  const corner = rounded && kindOf(body).loose
    ? Math.min(CORNER, body.halfW / 2, body.halfH / 2)
    : 0;
  const collider = colliderOf(engine, body, corner);
  if (isHero(body)) collider.setCollisionGroups(HERO_GROUPS);
  if (isTrapdoor(body)) collider.setFrictionCombineRule(engine.CoefficientCombineRule.Min);
  return massOf(body) < Infinity ? collider.setMass(massOf(body)) : collider;
}

export function grenadeCollider(engine: Engine, grenade: Body): Rapier.ColliderDesc {
  return bodyCollider(engine, grenade, false)
    .setCollisionGroups(GRENADE_GROUPS)
    .setRestitution(GRENADE.restitution)
    .setRestitutionCombineRule(engine.CoefficientCombineRule.Max);
}

function colliderOf({ ColliderDesc }: Engine, shape: Shape, corner: number): Rapier.ColliderDesc {
  const { halfW, halfH } = shape;
  const collider = isDisc(shape)
    ? ColliderDesc.ball(halfW)
    : corner > 0
    ? ColliderDesc.roundCuboid(halfW - corner, halfH - corner, corner)
    : ColliderDesc.cuboid(halfW, halfH);
  return collider.setFriction(FRICTION).setRestitution(kindOf(shape).rolling?.restitution ?? 0);
}

/** A trapdoor slips from under its load, which then drops straight down. */
export function gripOf(gate: Body): number {
  return gate.track?.state === "sliding" && isTrapdoor(gate) ? 0 : FRICTION;
}

function isTrapdoor({ track, reachX }: Body): boolean {
  if (!track || reachX * 2 > WIDEST_TRAPDOOR) return false;
  return Math.abs(track.to.y - track.from.y) * 2 < Math.abs(track.to.x - track.from.x);
}

export function rigidOf({ RigidBodyDesc }: Engine, body: Body): Rapier.RigidBodyDesc {
  const { loose, upright, rolling } = kindOf(body);
  const rigid = body.track
    ? RigidBodyDesc.kinematicPositionBased()
    : (loose ? RigidBodyDesc.dynamic() : RigidBodyDesc.fixed()).setCcdEnabled(true);
  rigid
    .setTranslation(body.x, body.y)
    .setRotation(body.angle * RADIANS_PER_DEGREE)
    .setAngularDamping(rolling?.damping ?? 0);
  return upright ? rigid.lockRotations() : rigid;
}
