/** What each event looks like. */
import { MUZZLE } from "../physics/bullet.ts";
import { BLAST_RADIUS } from "../physics/harm.ts";
import { POINTS_PER_BANDIT, type RicochetEvent } from "../rules.ts";
import { direction, moved } from "../physics/trig.ts";
import { type Particle, type ParticleKind, spray } from "./particles.ts";

const SPARK: ParticleKind = { look: "spark", colour: "#fff0a8", size: 0.07, life: 0.35 };
const FLASH: ParticleKind = { look: "flash", colour: "#ffcf4d", size: 0.5, life: 0.16 };
const SMOKE: ParticleKind = { look: "puff", colour: "#fff4e2b0", size: 0.25, life: 0.7 };
const SPLINTER: ParticleKind = { look: "chip", colour: "#f0bf6b", size: 0.26, life: 0.6 };
const ORIGIN = { x: 0, y: 0 };

export function particlesOf(event: RicochetEvent): Particle[] {
  switch (event.type) {
    case "fire": {
      const way = direction(event.aim / 100);
      const muzzle = moved(event.bullet.path[0], way, MUZZLE + 0.15);
      return [...spray(SMOKE, muzzle, 5, 1.2, moved(ORIGIN, way, 2)), ...spray(FLASH, muzzle)];
    }
    case "impact": {
      const { at, normal, body } = event.impact;
      const off = moved(ORIGIN, normal, 4);
      return [
        ...spray(SMOKE, at, event.bullet.spent ? 5 : 1, 1, normal),
        ...spray(SPLINTER, at, body?.type === "crate" ? 4 : 0, 3, off),
        ...spray(SPARK, at, 7, 6, off),
        ...spray({ ...FLASH, size: 0.4 }, at),
      ];
    }
    case "death": {
      const { body, at, by } = event;
      const [text, colour] = body.type === "bandit"
        ? [`+${POINTS_PER_BANDIT}`, "#ffd75e"]
        : ["!", "#ff7a6b"];
      const words = { look: "words", text, colour, size: 0.95, life: 1.1 } as const;
      return [
        ...spray(SMOKE, at, 6, 3),
        ...spray({ ...FLASH, size: 0.9, life: 0.22 }, at, by === "fall" ? 0 : 1),
        ...spray(words, { x: body.x, y: body.y + 1.3 }, 1, 0, { x: 0, y: 1.2 }),
      ];
    }
    case "blast":
      return [
        ...spray({ ...SMOKE, colour: "#4b3a44c0", size: 0.9, life: 1.1 }, event.body, 8, 9),
        ...spray({ ...SMOKE, colour: "#ff9a3c", size: 0.8, life: 0.5 }, event.body, 7, 9),
        ...spray({ ...SPLINTER, colour: "#d63c32", size: 0.4, life: 1 }, event.body, 10, 13),
        ...spray({ ...FLASH, size: BLAST_RADIUS * 0.85, life: 0.28 }, event.body),
        ...spray({ look: "ring", colour: "#fff4e2", size: BLAST_RADIUS, life: 0.3 }, event.body),
      ];
    case "thud": {
      const { x, y, reachY } = event.body;
      return event.speed > 4 ? spray(SMOKE, { x, y: y - reachY }, 3, 3) : [];
    }
    default:
      return [];
  }
}
