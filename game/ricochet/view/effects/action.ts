/** Draws a frame of play: all but the scenery. */
import { clamp } from "../../../core/clamp.ts";
import { STEPS_PER_SECOND, stepsBy } from "../../../core/clock.ts";
import { drawEffects } from "../../../ui/canvas/effects.ts";
import { type Body, GRENADE, isMoving } from "../../physics/bodies.ts";
import type { Scene } from "../../physics/scene.ts";
import { turnTo } from "../../physics/shapes.ts";
import { placeOf } from "../../physics/ties.ts";
import { RADIANS_PER_DEGREE } from "../../physics/trig.ts";
import type { RicochetState } from "../../rules.ts";
import { nextRound } from "../../things/ammo.ts";
import { isBandit, isFixture } from "../../things/kinds.ts";
import type { Art } from "../art/art.ts";
import { CROWD, drawActors } from "../art/figures.ts";
import { type Pen, placed } from "../art/pen.ts";
import { drawPin, drawRope, sagOf } from "../art/things/fittings.ts";
import { drawLitGrenade } from "../art/things/grenade.ts";
import { LOOKS } from "../looks.ts";
import type { Animations } from "./animations.ts";
import type { LooseEnd } from "./loose_ends.ts";
import { drawRagdoll } from "./ragdoll.ts";
import { drawLastPath, drawStreak } from "./tracers.ts";

const STEADY_FRAMES = 6;

/** `now` is the play time with its fraction; `pixel` is in metres. */
export function drawAction(
  pen: Pen,
  animations: Animations,
  { scene, time, level }: RicochetState,
  { now, aim, pixel, art }: { now: number; aim: number; pixel: number; art: Art },
): void {
  const { stance: first, lastShot, fallen, looseEnds, tracers, particles } = animations;
  const stamped = animations.pixel === pixel;
  animations.pixel = pixel;
  if (animations.held?.aim !== aim) animations.held = { aim, frames: 0 };
  const steady = animations.held.frames++ >= STEADY_FRAMES;
  // The picture runs one step behind the state, so that it can lie between two known steps.
  const lag = clamp(stepsBy(time) + 1 - now * STEPS_PER_SECOND / 1000, 0, 2);
  const outfitOf = ({ index }: Body): number | undefined =>
    first.outfits?.get(level.objects[index]);
  const bodies = scene.bodies.filter(({ present }) => present).map((body) => setBack(body, lag));
  const actors = bodies.map((body) => isBandit(body) ? { ...body, outfit: outfitOf(body) } : body);
  const alarm = scene.bullets.length + scene.grenades.length > 0;
  const stance = { hero: scene.hero, aim, steady, alarm, round: nextRound(level, scene.fired) };
  if (lastShot) drawLastPath(pen, lastShot.points, pixel);
  drawActors(pen, actors.filter(isFixture), stance, art, stamped);
  const sprites = stamped && fallen.length <= CROWD ? art.sprites : undefined;
  for (const doll of fallen) {
    const look = LOOKS[doll.body.type];
    if (look.layer === "people") {
      drawRagdoll(pen, doll, look.costume(art.place, outfitOf(doll.body)), sprites);
    }
  }
  drawActors(pen, actors.filter((actor) => !isFixture(actor)), stance, art, stamped);
  drawTies(pen, scene, bodies, looseEnds);
  for (const grenade of scene.grenades.map((grenade) => setBack(grenade, lag))) {
    const left = grenade.fuse / (GRENADE.fuseSeconds * STEPS_PER_SECOND);
    placed(pen, grenade, 0, () => drawLitGrenade(pen, grenade.angle * RADIANS_PER_DEGREE, left));
  }
  for (const tracer of tracers) drawStreak(pen, tracer, lag, pixel);
  drawEffects(pen, particles, art.sprites);
}

/** `bodies` are as they are shown, so that a knot stays on its thing. */
function drawTies(pen: Pen, { ropes, pins }: Scene, bodies: Body[], looseEnds: LooseEnd[]): void {
  for (const { joints } of looseEnds) drawRope(pen, joints, true);
  for (const { ties: [from, to], length, cut } of ropes) {
    if (cut === undefined) drawRope(pen, sagOf(placeOf(bodies, from), placeOf(bodies, to), length));
  }
  for (const pin of pins) if (pin.present) placed(pen, pin, 0, () => drawPin(pen));
}

function setBack(body: Body, steps: number): Body {
  if (!isMoving(body)) return body;
  const { x, y, angle, dx, dy, turn } = body;
  const earlier = { ...body, x: x - dx * steps, y: y - dy * steps };
  if (turn !== 0) turnTo(earlier, angle - turn * steps);
  return earlier;
}
