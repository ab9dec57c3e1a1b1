/** The fall of the dead. They are out of the game, so this is for show and needs no engine. */
import type { SpriteCache } from "../../../ui/canvas/sprites.ts";
import { type Body, isMoving } from "../../physics/bodies.ts";
import type { Scene } from "../../physics/scene.ts";
import { isNear, type Shape } from "../../physics/shapes.ts";
import { isPerson } from "../../things/kinds.ts";
import { between, moved } from "../../physics/trig.ts";
import { stampFigure } from "../art/crowd.ts";
import { type Pen, placed } from "../art/pen.ts";
import type { Costume } from "../art/people/costumes.ts";
import { drawHat, drawPerson, type Facing, type Skeleton, standing } from "../art/people/people.ts";
import { coast, holdApart, type Joint, keepOut, TICK } from "./joints.ts";

export interface Ragdoll {
  body: Body;
  facing: Facing;
  joints: Record<keyof Skeleton | "hat", Joint>;
  hatTurn: number;
  /** How many things were near it when it was last moved on. */
  neighbours: number;
  /** Seconds until it lies still, and seconds not yet ticked through. */
  restless: number;
  owed: number;
}

const FALL_SECONDS = 2.6;
/** From the hip. */
const FALLEN_RADIUS = 1.5;

/** Two joints, and the least and the most that they may be apart. */
const BONES: [keyof Skeleton, keyof Skeleton, number, number][] = [
  ["head", "neck", 0.34, 0.34],
  ["neck", "hip", 0.54, 0.54],
  ["head", "hip", 0.86, 0.88],
  ["neck", "frontHand", 0.35, 0.58],
  ["neck", "backHand", 0.35, 0.58],
  ["hip", "frontFoot", 0.53, 0.53],
  ["hip", "backFoot", 0.53, 0.53],
  ["neck", "frontFoot", 0.95, 1.1],
  ["neck", "backFoot", 0.95, 1.1],
  ["frontFoot", "backFoot", 0.12, 0.7],
];

/** The upper body is thrown hardest, so that it topples away from the hit. */
export function ragdollOf(body: Body, facing: Facing): Ragdoll {
  const thrown = body.thrown ?? { x: 0, y: 0 };
  // A blow from straight above must still tip it one way or the other.
  const sideways = Math.abs(thrown.x) < 1.5 ? 1.5 * (Math.sign(thrown.x) || -facing) : thrown.x;
  const pose = { ...standing(facing, "alarmed"), hat: { x: 0, y: 0.8 } };
  const entries = Object.entries(pose).map(([name, offset]) => {
    const share = 0.6 + offset.y * 0.55;
    const lift = name === "hat" ? 5 : 2;
    const velocity = { x: sideways * share, y: Math.max(-3, thrown.y) * share + lift };
    const at = moved(body, offset, 1);
    const radius = name === "head" ? 0.28 : name === "neck" || name === "hip" ? 0.26 : 0.1;
    return [name, { ...at, was: moved(at, velocity, -TICK), radius }];
  });
  const joints = Object.fromEntries(entries);
  return { body, facing, joints, hatTurn: 0, neighbours: 0, restless: FALL_SECONDS, owed: 0 };
}

/** Lets it fall on. Returns whether it is still moving. */
export function tumble(doll: Ragdoll, scene: Scene, seconds: number): boolean {
  if (doll.restless <= 0 && !scene.stirring) return false;
  const { hip, hat } = doll.joints;
  const reach = FALLEN_RADIUS + Math.min(seconds, FALL_SECONDS) * 15;
  const near = (shape: Shape, within = reach): boolean =>
    isNear(shape, hip, within) || isNear(shape, hat, within);
  const things = scene.bodies.filter((body) => body.present && near(body) && !isPerson(body));
  // Not counted within `reach`, which changes with a frame's length.
  const neighbours = things.filter((thing) => near(thing, FALLEN_RADIUS)).length;
  // What it lies on may move away, or break.
  if (things.some(isMoving) || neighbours < doll.neighbours) {
    doll.restless = Math.max(doll.restless, 1);
  }
  doll.neighbours = neighbours;
  if (doll.restless <= 0) return false;
  const solids = [...scene.room.walls.filter((wall) => near(wall)), ...things];
  for (doll.owed += seconds; doll.owed >= TICK && doll.restless > 0; doll.owed -= TICK) {
    tick(doll, solids);
    doll.restless -= TICK;
    if (hip.was.y - hip.y > TICK) doll.restless = Math.max(doll.restless, 1);
  }
  doll.owed %= TICK;
  return doll.restless > 0;
}

function tick(doll: Ragdoll, solids: Shape[]): void {
  const joints = Object.values(doll.joints);
  for (const joint of joints) coast(joint, 0.996);
  for (const [from, to, least, most] of BONES) {
    holdApart(doll.joints[from], doll.joints[to], least, most);
  }
  for (const joint of joints) keepOut(joint, solids);
  const { hat } = doll.joints;
  const flying = Math.abs(hat.y - hat.was.y) > 0.002;
  doll.hatTurn += flying ? (hat.was.x - hat.x) * 2 : -Math.sin(doll.hatTurn) * 0.2;
}

/** With `sprites`, one that lies still is copied. */
export function drawRagdoll(
  pen: Pen,
  { body, facing, joints, hatTurn, restless }: Ragdoll,
  costume: Costume,
  sprites?: SpriteCache,
): void {
  if (restless > 0 || !sprites) drawPerson(pen, costume, joints, facing, "down");
  else {
    const { x, y } = joints.hip;
    const draw = (pen: Pen): void => {
      pen.translate(-x, -y);
      drawPerson(pen, costume, joints, facing, "down");
    };
    const drawing = { key: `fallen ${body.index} ${x} ${y}`, radius: FALLEN_RADIUS, draw };
    stampFigure(pen, { x, y, radians: 0, drawing }, sprites);
  }
  const draw = (): void => drawHat(pen, costume, facing);
  if (!costume.keepsHat) return placed(pen, joints.hat, hatTurn, draw);
  const up = between(joints.neck, joints.head);
  placed(pen, moved(joints.head, up, 0.47), Math.atan2(-up.x, up.y), draw);
}
