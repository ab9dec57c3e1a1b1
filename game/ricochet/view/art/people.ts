/** The hero, bandits and hostages. One skeleton serves the standing and the fallen. */
import type { Person, Point } from "../../things/things.ts";
import { between, moved } from "../../physics/trig.ts";
import {
  box,
  INK,
  INK_WIDTH,
  oval,
  paint,
  type Pen,
  placed,
  polygon,
  stroke,
  through,
} from "./pen.ts";
import { burst } from "./props.ts";

export type Role = Person["type"];
export type Mood = "calm" | "alarmed" | "down";
/** 1 looks right and -1 looks left. */
export type Facing = 1 | -1;

export type Skeleton = Record<
  "head" | "neck" | "hip" | "frontHand" | "backHand" | "frontFoot" | "backFoot",
  Point
>;

const COSTUMES: Record<
  Role,
  { shirt: string; legs: string; hat: string; band: string; skin: string }
> = {
  hero: { shirt: "#1fa596", legs: "#34508a", hat: "#fff6e0", band: "#b5622f", skin: "#f6c79a" },
  bandit: { shirt: "#463a5c", legs: "#2f2839", hat: "#2f2733", band: "#d9b44a", skin: "#e8b384" },
  hostage: { shirt: "#fdf6ec", legs: "#6aa9e0", hat: "#f7cf55", band: "#f7cf55", skin: "#c98d62" },
};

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

/** Draws a person standing at the origin. A hero holds the gun along `aim`, in radians. */
export function drawStanding(pen: Pen, role: Role, facing: Facing, mood: Mood, aim = 0): void {
  const skeleton = standing(facing, mood);
  const grip = moved({ x: 0, y: 0.5 }, { x: Math.cos(aim), y: Math.sin(aim) }, 0.62);
  if (role === "hero") {
    skeleton.frontHand = moved(grip, { x: Math.sin(aim), y: -Math.cos(aim) }, 0.1 * facing);
  }
  drawPerson(pen, role, skeleton, facing, mood);
  placed(pen, { x: 0, y: 0.74 }, 0.06 * facing, () => drawHat(pen, role));
  if (role === "hero") placed(pen, grip, aim, () => drawGun(pen, facing));
}

/** Everything but the hat, which comes off. */
export function drawPerson(
  pen: Pen,
  role: Role,
  joints: Skeleton,
  facing: Facing,
  mood: Mood,
): void {
  const { shirt, legs, skin } = COSTUMES[role];
  const spine = between(joints.hip, joints.neck);
  const lean = Math.atan2(-spine.x, spine.y);
  const across = { x: Math.cos(lean) * facing, y: Math.sin(lean) * facing };
  const tied = role === "hostage" && mood !== "down";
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
  placed(pen, moved(joints.hip, spine, 0.5), lean, () => drawTorso(pen, role, facing));
  placed(pen, joints.head, lean, () => drawHead(pen, role, facing, mood));
  if (!tied) drawArm(joints.frontHand, 1);
}

function drawLimb(pen: Pen, from: Point, to: Point, colour: string, width: number): void {
  pen.lineCap = "round";
  through(pen, from.x, from.y, to.x, to.y);
  stroke(pen, INK, width + INK_WIDTH * 1.8);
  stroke(pen, colour, width);
}

function drawTorso(pen: Pen, role: Role, facing: Facing): void {
  pen.scale(facing, 1);
  box(pen, 0, 0.02, 0.58, 0.7, 0.16);
  paint(pen, COSTUMES[role].shirt);
  if (role === "hostage") {
    for (const y of [-0.16, -0.02, 0.12]) {
      box(pen, 0, y, 0.7, 0.12, 0.06);
      paint(pen, "#d9a35c", 0.035);
    }
    return;
  }
  box(pen, 0, -0.24, 0.58, 0.11);
  paint(pen, "#6b3f26", 0.03);
  box(pen, 0.06, -0.24, 0.13, 0.13, 0.03);
  paint(pen, "#ffd75e", 0.03);
  if (role === "bandit") return;
  pen.translate(-0.07, 0.08);
  burst(pen, 0.15, 5);
  paint(pen, "#ffd75e", 0.025);
}

function drawHead(pen: Pen, role: Role, facing: Facing, mood: Mood): void {
  pen.scale(facing, 1);
  oval(pen, 0, 0, 0.29, 0.28);
  paint(pen, COSTUMES[role].skin);
  for (const x of [-0.04, 0.15]) drawEye(pen, x, mood);
  if (role === "bandit") {
    polygon(pen, -0.3, -0.05, 0.3, -0.05, 0.25, -0.22, 0.06, -0.45, -0.24, -0.21);
    paint(pen, "#e2403a", 0.04);
    polygon(pen, -0.29, -0.08, -0.44, 0.02, -0.43, -0.2);
    paint(pen, "#e2403a", 0.04);
  } else if (role === "hero") {
    through(pen, -0.1, -0.15, 0, -0.1, 0.07, -0.08, 0.14, -0.1, 0.23, -0.15);
    stroke(pen, "#7a4524", 0.075);
  } else {
    oval(pen, 0.06, -0.14, 0.05, mood === "calm" ? 0.035 : 0.07);
    paint(pen, INK, 0);
  }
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

/** Drawn round the middle of its brim. A hostage has a mop of hair in its place. */
export function drawHat(pen: Pen, role: Role): void {
  const { hat, band } = COSTUMES[role];
  if (role === "hostage") {
    through(pen, -0.33, -0.12);
    pen.bezierCurveTo(-0.36, 0.27, 0.36, 0.27, 0.33, -0.12);
    pen.quadraticCurveTo(0, 0.1, -0.33, -0.12);
    return paint(pen, hat);
  }
  polygon(pen, -0.25, 0, -0.2, 0.27, -0.08, 0.28, 0, 0.23, 0.08, 0.28, 0.2, 0.27, 0.25, 0);
  paint(pen, hat);
  box(pen, 0, 0.08, 0.44, 0.07);
  paint(pen, band, 0);
  through(pen, -0.5, 0.12);
  pen.quadraticCurveTo(0, -0.04, 0.5, 0.12);
  pen.bezierCurveTo(0.42, -0.1, -0.42, -0.1, -0.5, 0.12);
  paint(pen, hat);
}

/** Its barrel lies on the line that the bullet takes. */
function drawGun(pen: Pen, facing: Facing): void {
  pen.scale(1, facing);
  box(pen, 0.26, 0, 0.44, 0.09, 0.02);
  paint(pen, "#cfd6df", 0.035);
  box(pen, 0.1, -0.01, 0.17, 0.17, 0.04);
  paint(pen, "#8d97a6", 0.035);
}
