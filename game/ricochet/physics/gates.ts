/** Switches, and the gates that they set sliding. */
import { STEPS_PER_SECOND } from "../../core/clock.ts";
import { isHero, isLoose } from "../things/kinds.ts";
import type { Body, Track } from "./bodies.ts";
import { GATE_SUBSTEPS } from "./physics.ts";
import type { Scene } from "./scene.ts";
import { areNear, gapBetween, type Shape } from "./shapes.ts";
import { between, distance, dot, moved, unit } from "./trig.ts";

export type Gate = Body & { track: Track };

/** In m/s: just short of a hard blow. */
const GATE_SPEED = 4;
const STRIDE = GATE_SPEED / STEPS_PER_SECOND / GATE_SUBSTEPS;
/** Things this near each other touch. */
const TOUCH = 0.02;
/** A gate waits while it presses this far into something, and jams after this many strides' wait. */
const PRESS = 0.008;
const LONGEST_WAIT = 24;
/** A jammed gate tries again once what stopped it has moved this far. */
const SHIFTED = 0.1;

export function isGate(body: Body): body is Gate {
  return body.track !== undefined;
}

export function isSliding(body: Body): body is Gate {
  return body.track?.state === "sliding";
}

export function trip(scene: Scene, body: Body): void {
  if (body.tripped) return;
  body.tripped = true;
  scene.tell({ type: "trip", body });
  for (const gate of scene.bodies.filter(isGate)) {
    if (gate.channel === body.channel && gate.track.state === "waiting") {
      enter(scene, gate, "sliding");
    }
  }
}

/** Trips the switches that a loose thing or a grenade touches. */
export function tripTouched(scene: Scene): void {
  for (const button of scene.bodies) {
    if (button.tripped !== false) continue;
    const touches = (body: Body): boolean =>
      body.present && isLoose(body) && areNear(button, body, TOUCH) &&
      gapBetween(button, body).size <= TOUCH;
    if (scene.bodies.some(touches) || scene.grenades.some(touches)) trip(scene, button);
  }
}

/** Lets jammed gates try again: all of them, or those for which `mayGo` holds. */
export function unjam(scene: Scene, mayGo: (gate: Gate) => boolean = () => true): void {
  for (const gate of scene.bodies) {
    if (isGate(gate) && gate.track.state === "jammed" && mayGo(gate)) enter(scene, gate, "sliding");
  }
}

export function hasWayCleared({ bodies }: Scene, { track: { jam } }: Gate): boolean {
  return bodies.some((body) => body.index === jam?.index && distance(body, jam) > SHIFTED);
}

/**
 * Takes a gate one stride on, unless it presses on something that has not given way. `now` says
 * where a body is at this moment. Returns the body that it has jammed on, if it just has.
 */
export function stride(scene: Scene, gate: Gate, now: (body: Body) => Shape): Body | undefined {
  const { from, to, gone, waited = 0 } = gate.track;
  const pressed = pressedBy(scene, gate, now);
  if (!pressed) {
    const length = distance(from, to);
    placeAt(gate, Math.min(length, gone + STRIDE));
    if (gate.track.gone === length) enter(scene, gate, "arrived");
  } else if (waited < LONGEST_WAIT) {
    gate.track = { ...gate.track, waited: waited + 1 };
  } else {
    // It eases off, or what it holds would tremble for ever.
    placeAt(gate, Math.max(0, gone - STRIDE * 1.5));
    const { index, x, y } = pressed;
    gate.track = { ...gate.track, jam: { index, x, y } };
    return pressed;
  }
}

function pressedBy(scene: Scene, gate: Gate, now: (body: Body) => Shape): Body | undefined {
  const way = unit(between(gate.track.from, gate.track.to));
  return [...scene.bodies, ...scene.grenades].find((body) => {
    if (!body.present || !(isLoose(body) || isHero(body)) || !areNear(gate, body, 1)) return false;
    const { size, normal } = gapBetween(gate, now(body));
    return size < -PRESS && dot(normal, way) > 0.02;
  });
}

/** The glass and switches that a gate has run into. */
export function rammedBy({ bodies }: Scene, gate: Gate): Body[] {
  const before = { ...gate, ...gate.track.from };
  return bodies.filter((body) =>
    body.present && (body.type === "glass" || body.type === "switch") && areNear(gate, body, 0) &&
    gapBetween(gate, body).size < Math.min(0, gapBetween(before, body).size) - TOUCH
  );
}

function placeAt(gate: Gate, gone: number): void {
  const { from, to } = gate.track;
  const length = distance(from, to);
  const { x, y } = gone === length ? to : moved(from, between(from, to), gone / length);
  Object.assign(gate, { x, y, dx: gate.dx + x - gate.x, dy: gate.dy + y - gate.y });
  gate.track = { ...gate.track, gone, waited: 0 };
}

export function enter(scene: Scene, gate: Gate, state: "sliding" | "jammed" | "arrived"): void {
  gate.track = { ...gate.track, state };
  scene.stirring = true;
  scene.tell({ type: "gate", body: gate, state });
}
