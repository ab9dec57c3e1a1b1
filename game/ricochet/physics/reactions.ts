/** What bullets, blasts and blows do to the bodies that they hit. */
import type { Reaction } from "../things/kind.ts";
import { isBandit, kindOf } from "../things/kinds.ts";
import type { Point } from "../things/things.ts";
import { type Body, massOf } from "./bodies.ts";
import { isGate, trip, unjam } from "./gates.ts";
import { untie } from "./ropes.ts";
import { blastPoint, exposure } from "./harm.ts";
import { type Cause, holdsUp, type Scene, wake } from "./scene.ts";
import { between, dot, moved, ORIGIN, unit } from "./trig.ts";

interface Force {
  by: Cause;
  at: Point;
  /** For what it pushes, in N·s. */
  impulse: Point;
  /** The velocity of whoever it kills. */
  thrown: Point;
}

/** A square hit's impulse in N·s, and the most speed it gives: just short of a hard blow. */
const BULLET_IMPULSE = 400;
const BULLET_KICK = 4;
const BLAST_IMPULSE = 1200;
const BLAST_KICK = 14;
const FUSE_STEPS = 8;

const REACTIONS: Record<Reaction, (scene: Scene, body: Body, force: Force) => void> = {
  unharmed(): void {},
  pushed(scene, body, { impulse, at }): void {
    wake(scene).push(body, impulse, at);
    unjam(scene);
  },
  dies: kill,
  explodes: explode,
  lit(scene, body): void {
    body.fuse ||= FUSE_STEPS;
    scene.stirring = true;
  },
  shatters(scene, body, { at, thrown }): void {
    remove(scene, body);
    scene.tell({ type: "shatter", body, at: { x: at.x, y: at.y }, velocity: thrown });
  },
  trips: trip,
};

/** A bullet reaches a body. `normal` is that of the surface, unless the bullet passes through. */
export function shoot(scene: Scene, body: Body, at: Point, velocity: Point, normal = ORIGIN): void {
  const way = unit(velocity);
  const strength = Math.min(BULLET_IMPULSE, BULLET_KICK * massOf(body));
  const impulse = moved(ORIGIN, normal, strength * dot(way, normal));
  const thrown = moved(ORIGIN, way, 6);
  REACTIONS[kindOf(body).whenShot](scene, body, { by: "bullet", at, impulse, thrown });
}

/** A body takes a hard blow, or ends a long fall. The engine has already given it the push. */
export function crush(scene: Scene, body: Body, by: Cause, thrown: Point): void {
  REACTIONS[kindOf(body).whenCrushed](scene, body, { by, at: body, impulse: ORIGIN, thrown });
}

export function explode(scene: Scene, source: Body): void {
  remove(scene, source);
  scene.tell({ type: "blast", body: source });
  const walls = [...scene.room.walls, ...scene.bodies.filter(isGate)];
  for (const body of [...scene.bodies, ...scene.grenades]) {
    const strength = body.present ? exposure(walls, source, body) : 0;
    if (strength === 0) continue;
    // From a little under its centre, so that what stands beside it is lifted as well.
    const at = blastPoint(source, body);
    const away = unit(between({ x: source.x, y: source.y - 0.5 }, at));
    REACTIONS[kindOf(body).whenBlasted](scene, body, {
      by: "blast",
      at,
      impulse: moved(ORIGIN, away, strength * Math.min(BLAST_IMPULSE, BLAST_KICK * massOf(body))),
      thrown: moved(ORIGIN, away, 6 + 8 * strength),
    });
  }
}

function kill(scene: Scene, person: Body, { by, at, thrown }: Force): void {
  remove(scene, person);
  person.thrown = thrown;
  if (isBandit(person)) scene.bandits--;
  else scene.victim ??= person;
  scene.tell({ type: "death", body: person, at: { x: at.x, y: at.y }, by });
}

function remove(scene: Scene, body: Body): void {
  untie(scene, body);
  unjam(scene);
  scene.physics?.remove(body);
  body.present = false;
  body.fuse = 0;
  scene.stirring ||= holdsUp(scene.bodies, body);
}
