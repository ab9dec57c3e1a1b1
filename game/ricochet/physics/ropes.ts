/** Ropes and pins in play: they follow what they hold, and let it go. */
import { clamp } from "../../core/clamp.ts";
import type { Point } from "../things/things.ts";
import type { Body } from "./bodies.ts";
import { unjam } from "./gates.ts";
import type { Scene } from "./scene.ts";
import { isHolding, type Pin, placeOf, type Rope } from "./ties.ts";
import { between, cross, dot } from "./trig.ts";

export function cutRope(scene: Scene, rope: Rope, at: Point): void {
  letGo(scene, rope);
  rope.cut = clamp(shareAlong(rope, at), 0, 1);
  scene.tell({ type: "cut", rope, at: { x: at.x, y: at.y } });
}

/** Frees the ropes and pins that hold a body which is about to go. */
export function untie(scene: Scene, { index }: Body): void {
  for (const rope of scene.ropes) {
    const end = rope.ties.findIndex((tie) => tie.index === index);
    if (end >= 0 && rope.cut === undefined) cutRope(scene, rope, end === 0 ? rope.from : rope.to);
  }
  for (const pin of scene.pins) {
    if (!pin.present || !pin.ties.some((tie) => tie.index === index)) continue;
    letGo(scene, pin);
    pin.present = false;
  }
}

function letGo(scene: Scene, holder: Rope | Pin): void {
  if (!isHolding(holder)) return;
  scene.physics?.release(holder);
  scene.stirring = true;
  unjam(scene);
}

/** Moves ropes and pins to where their things now are. */
export function followTies(scene: Scene): void {
  for (const pin of scene.pins) {
    if (pin.present) Object.assign(pin, placeOf(scene.bodies, pin.ties.at(-1)!));
  }
  for (const rope of scene.ropes) {
    const before = { from: rope.from, to: rope.to };
    [rope.from, rope.to] = rope.ties.map((tie) => placeOf(scene.bodies, tie));
    if (rope.cut !== undefined) continue;
    // A swinging rope could otherwise step over a bullet.
    const met = scene.bullets.find((bullet) => {
      const share = shareAlong(rope, bullet);
      return share >= 0 && share <= 1 && sideOf(before, bullet) * sideOf(rope, bullet) < 0;
    });
    if (met) cutRope(scene, rope, met);
  }
}

type Line = Pick<Rope, "from" | "to">;

function sideOf({ from, to }: Line, point: Point): number {
  return cross(between(from, to), between(from, point));
}

function shareAlong({ from, to }: Line, point: Point): number {
  const along = between(from, to);
  return dot(along, between(from, point)) / dot(along, along) || 0;
}
