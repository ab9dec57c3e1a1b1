/** The hero, bandits and hostages. One skeleton serves the standing and the fallen. */
import { type Point, shoulderOf } from "../../../things/things.ts";
import { between, moved, ORIGIN } from "../../../physics/trig.ts";
import { box, INK, INK_WIDTH, oval, paint, type Pen, placed, stroke, through } from "../pen.ts";
import type { Round } from "../../../things/ammo.ts";
import { drawGrenade } from "../things/grenade.ts";
import type { Costume, Mood } from "./costumes.ts";

/** 1 looks right and -1 looks left. */
export type Facing = 1 | -1;

export type Skeleton = Record<
  "head" | "neck" | "hip" | "frontHand" | "backHand" | "frontFoot" | "backFoot",
  Point
>;

/** Standing, round the person's centre. */
export function standing(facing: Facing, mood: Mood): Skeleton {
  const hands = mood === "alarmed" ? 0.5 : -0.2;
  return {
    head: { x: 0, y: 0.58 },
    neck: { x: 0, y: 0.24 },
    hip: { x: 0, y: -0.3 },
    frontHand: { x: 0.38 * facing, y: hands },
    backHand: { x: -0.38 * facing, y: hands },
    frontFoot: { x: 0.17 * facing, y: -0.8 },
    backFoot: { x: -0.17 * facing, y: -0.8 },
  };
}

/** Draws a person standing at the origin. `weapon` is held along its `aim`, in radians. */
export function drawStanding(
  pen: Pen,
  costume: Costume,
  facing: Facing,
  mood: Mood,
  weapon?: { aim: number; round?: Round },
): void {
  const aim = weapon?.aim;
  const skeleton = standing(facing, mood);
  const way = { x: Math.cos(aim ?? 0), y: Math.sin(aim ?? 0) };
  const grip = moved(shoulderOf(ORIGIN), way, 0.62);
  if (aim !== undefined) skeleton.frontHand = moved(grip, { x: way.y, y: -way.x }, 0.1 * facing);
  drawPerson(pen, costume, skeleton, facing, mood);
  placed(pen, { x: 0, y: 0.74 }, 0.06 * facing, () => drawHat(pen, costume, facing));
  if (weapon?.round === "grenade") placed(pen, moved(grip, way, 0.1), 0, () => drawGrenade(pen));
  else if (weapon) placed(pen, grip, weapon.aim, () => drawGun(pen, facing));
}

export function drawHat(pen: Pen, costume: Costume, facing: Facing): void {
  pen.scale(facing, 1);
  costume.drawHat(pen);
}

/** Everything but the hat, which comes off. */
export function drawPerson(
  pen: Pen,
  costume: Costume,
  joints: Skeleton,
  facing: Facing,
  mood: Mood,
): void {
  const { shirt, legs, skin } = costume;
  const spine = between(joints.hip, joints.neck);
  const lean = Math.atan2(-spine.x, spine.y);
  const across = { x: Math.cos(lean) * facing, y: Math.sin(lean) * facing };
  const tied = costume.tied && mood !== "down";
  for (const [foot, side] of [[joints.backFoot, -1], [joints.frontFoot, 1]] as const) {
    drawLimb(pen, moved(joints.hip, across, side * 0.12), foot, legs, 0.2);
    placed(pen, foot, lean, () => {
      box(pen, 0.04 * facing, 0, 0.3, 0.17, 0.07);
      paint(pen, "#6b3f26");
    });
  }
  const drawArm = (hand: Point, side: number): void => {
    drawLimb(pen, moved(joints.neck, across, side * 0.2), hand, shirt, 0.15);
    oval(pen, hand.x, hand.y, 0.09);
    paint(pen, skin, 0.04);
  };
  if (!tied) drawArm(joints.backHand, -1);
  placed(pen, moved(joints.hip, spine, 0.5), lean, () => drawTorso(pen, costume, facing));
  placed(pen, joints.head, lean, () => drawHead(pen, costume, facing, mood));
  if (!tied) drawArm(joints.frontHand, 1);
}

function drawLimb(pen: Pen, from: Point, to: Point, colour: string, width: number): void {
  pen.lineCap = "round";
  through(pen, from.x, from.y, to.x, to.y);
  stroke(pen, INK, width + INK_WIDTH * 1.8);
  stroke(pen, colour, width);
}

function drawTorso(pen: Pen, costume: Costume, facing: Facing): void {
  pen.scale(facing, 1);
  box(pen, 0, 0.02, 0.58, 0.7, 0.16);
  paint(pen, costume.shirt);
  costume.drawChest(pen);
}

function drawHead(pen: Pen, costume: Costume, facing: Facing, mood: Mood): void {
  pen.scale(facing, 1);
  oval(pen, 0, 0, 0.29, 0.28);
  paint(pen, costume.skin);
  for (const x of [-0.04, 0.15]) drawEye(pen, x, mood);
  costume.drawFace(pen, mood);
}

function drawEye(pen: Pen, x: number, mood: Mood): void {
  if (mood === "down") {
    through(pen, x - 0.05, 0, x + 0.05, 0.1);
    pen.moveTo(x - 0.05, 0.1);
    pen.lineTo(x + 0.05, 0);
    return stroke(pen, INK, 0.035);
  }
  oval(pen, x, 0.04, mood === "alarmed" ? 0.09 : 0.07);
  paint(pen, "#fff", 0);
  oval(pen, x + 0.02, 0.04, 0.04);
  paint(pen, INK, 0);
}

/** Its barrel lies on the line that the bullet takes. */
function drawGun(pen: Pen, facing: Facing): void {
  pen.scale(1, facing);
  box(pen, 0.26, 0, 0.44, 0.09, 0.02);
  paint(pen, "#cfd6df", 0.035);
  box(pen, 0.1, -0.01, 0.17, 0.17, 0.04);
  paint(pen, "#8d97a6", 0.035);
}
