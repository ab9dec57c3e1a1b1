/** The two pieces of a cut rope, which swing from what they are tied to until they hang still. */
import { clamp } from "../../../core/clamp.ts";
import type { Scene } from "../../physics/scene.ts";
import { isNear } from "../../physics/shapes.ts";
import { bodyOf, placeOf, type Rope, type Tie } from "../../physics/ties.ts";
import { between, distance, moved } from "../../physics/trig.ts";
import { isFixture } from "../../things/kinds.ts";
import type { Point } from "../../things/things.ts";
import { coast, holdApart, type Joint, keepOut, TICK } from "./joints.ts";

export interface LooseEnd {
  tie: Tie;
  /** From the knot to the frayed end. */
  joints: Joint[];
  /** The most that two neighbours may be apart. */
  link: number;
  /** Seconds until it hangs still, and seconds not yet ticked through. */
  restless: number;
  owed: number;
}

const SWING_SECONDS = 3;
/** A piece springs back from the cut to this share of its length, and so leaves a clear gap. */
const SHRINK = 0.7;

export function looseEndsOf({ from, to, ties, cut = 0.5 }: Rope): LooseEnd[] {
  const at = moved(from, between(from, to), cut);
  return [looseEnd(ties[0], from, at), looseEnd(ties[1], to, at)]
    .filter(({ link }) => link > 0.02);
}

function looseEnd(tie: Tie, knot: Point, cut: Point): LooseEnd {
  const length = distance(knot, cut) * SHRINK;
  const links = clamp(Math.round(length / 0.35), 2, 10);
  const joints = Array.from({ length: links + 1 }, (_, index) => {
    const at = moved(knot, between(knot, cut), SHRINK * index / links);
    // A flick to the side, so that an upright piece does not balance on its knot.
    return { ...at, was: { x: at.x - 4 * TICK * (index / links) ** 2, y: at.y }, radius: 0.06 };
  });
  return { tie, joints, link: length / links, restless: SWING_SECONDS, owed: 0 };
}

/** Lets it swing on. Returns whether it is still moving. */
export function dangle(end: LooseEnd, { bodies, room }: Scene, seconds: number): boolean {
  const { tie, joints, link } = end;
  const knot = bodyOf(bodies, tie)?.present === false ? undefined : placeOf(bodies, tie);
  if (knot && distance(knot, joints[0]) > 0.001) end.restless = Math.max(end.restless, 1.5);
  if (end.restless <= 0) return false;
  const reach = link * joints.length + (knot ? 1 : seconds * 30);
  const solids = [...room.walls, ...bodies.filter((body) => body.present && isFixture(body))]
    .filter((solid) => isNear(solid, knot ?? joints[0], reach));
  for (end.owed += seconds; end.owed >= TICK && end.restless > 0; end.owed -= TICK) {
    for (const joint of joints) coast(joint, 0.985);
    for (let pass = 0; pass < 4; pass++) {
      for (let index = 1; index < joints.length; index++) {
        holdApart(joints[index - 1], joints[index], link * 0.6, link);
        if (knot) Object.assign(joints[0], knot);
      }
    }
    for (const joint of joints.slice(knot ? 1 : 0)) keepOut(joint, solids);
    end.restless -= TICK;
  }
  end.owed %= TICK;
  return end.restless > 0;
}
