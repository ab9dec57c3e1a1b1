/** The particles that each event throws up. */
import { MUZZLE } from "../../physics/bullet.ts";
import { BLAST_RADIUS } from "../../physics/harm.ts";
import { POINTS_PER_BANDIT, type RicochetEvent } from "../../rules.ts";
import { direction, moved, ORIGIN } from "../../physics/trig.ts";
import { isBandit } from "../../things/kinds.ts";
import { LOOKS } from "../looks.ts";
import { type Particle, type ParticleStyle, SPLINTER, spray } from "./particles.ts";

const SPARK: ParticleStyle = { form: "spark", colour: "#fff0a8", size: 0.07, seconds: 0.35 };
const FLASH: ParticleStyle = { form: "flash", colour: "#ffcf4d", size: 0.5, seconds: 0.16 };
const SMOKE: ParticleStyle = { form: "puff", colour: "#fff4e2b0", size: 0.25, seconds: 0.7 };

export function particlesOf(event: RicochetEvent): Particle[] {
  switch (event.type) {
    case "fire": {
      const way = direction(event.aim / 100);
      const muzzle = moved(event.bullet.path[0], way, MUZZLE + 0.15);
      return [...spray(SMOKE, muzzle, 5, 1.2, moved(ORIGIN, way, 2)), ...spray(FLASH, muzzle)];
    }
    case "impact": {
      const { at, normal, surface } = event.impact;
      const look = LOOKS[surface];
      const off = moved(ORIGIN, normal, 4);
      return [
        ...spray(SMOKE, at, event.bullet.spent ? 5 : 1, 1, normal),
        ...look.layer !== "people" && look.chips ? spray(look.chips, at, 4, 3, off) : [],
        ...spray(SPARK, at, 7, 6, off),
        ...spray({ ...FLASH, size: 0.4 }, at),
      ];
    }
    case "death": {
      const { body, at, by } = event;
      const look = LOOKS[body.type];
      if (look.layer !== "people") return [];
      const { colour } = look;
      const text = isBandit(body) ? `+${POINTS_PER_BANDIT}` : "!";
      const words = { form: "words", text, colour, size: 0.95, seconds: 1.1 } as const;
      return [
        ...spray(SMOKE, at, 6, 3),
        ...spray({ ...FLASH, size: 0.9, seconds: 0.22 }, at, by === "fall" ? 0 : 1),
        ...spray(words, { x: body.x, y: body.y + 1.3 }, 1, 0, { x: 0, y: 1.2 }),
      ];
    }
    case "blast":
      return [
        ...spray({ ...SMOKE, colour: "#4b3a44c0", size: 0.9, seconds: 1.1 }, event.body, 8, 9),
        ...spray({ ...SMOKE, colour: "#ff9a3c", size: 0.8, seconds: 0.5 }, event.body, 7, 9),
        ...spray({ ...SPLINTER, colour: "#d63c32", size: 0.4, seconds: 1 }, event.body, 10, 13),
        ...spray({ ...FLASH, size: BLAST_RADIUS * 0.85, seconds: 0.28 }, event.body),
        ...spray({ form: "ring", colour: "#fff4e2", size: BLAST_RADIUS, seconds: 0.3 }, event.body),
      ];
    case "thud": {
      const { x, y, reachY } = event.body;
      return event.speed > 4 ? spray(SMOKE, { x, y: y - reachY }, 3, 3) : [];
    }
    default:
      return [];
  }
}
