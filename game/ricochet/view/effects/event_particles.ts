/** The particles that each event throws up. */
import { clamp } from "../../../core/clamp.ts";
import { MUZZLE } from "../../physics/bullet.ts";
import { BLAST_RADIUS } from "../../physics/harm.ts";
import { POINTS_PER_BANDIT, type RicochetEvent } from "../../rules.ts";
import { direction, lengthOf, moved, ORIGIN } from "../../physics/trig.ts";
import { fromLocal, type Shape } from "../../physics/shapes.ts";
import type { Point } from "../../things/things.ts";
import { channelColour } from "../art/channels.ts";
import { isBandit, kindOf } from "../../things/kinds.ts";
import { LOOKS } from "../looks.ts";
import { type Particle, type ParticleStyle, SPLINTER, spray } from "./particles.ts";

const SPARK: ParticleStyle = { form: "spark", colour: "#fff0a8", size: 0.07, seconds: 0.35 };
const FLASH: ParticleStyle = { form: "flash", colour: "#ffcf4d", size: 0.5, seconds: 0.16 };
const SMOKE: ParticleStyle = { form: "puff", colour: "#fff4e2b0", size: 0.25, seconds: 0.7 };
const SHARD: ParticleStyle = { form: "shard", colour: "#d4f6ffd8", size: 0.36, seconds: 0.9 };
const FIBRE: ParticleStyle = { ...SPLINTER, colour: "#f2d294", size: 0.18 };
const SHIELD: ParticleStyle = { ...SPLINTER, colour: "#b4c4d6", size: 0.55, seconds: 0.9 };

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
      // Only a shield makes a bullet bounce off a person.
      if (look.layer === "people") {
        const sparks = spray({ ...SPARK, size: 0.09, seconds: 0.5 }, at, 16, 9, off);
        return [...sparks, ...spray({ ...FLASH, colour: "#cfeaff", size: 0.7 }, at)];
      }
      const chips = look.chips ? spray(look.chips, at, 5, 3, off) : [];
      if (kindOf({ type: surface }).bullet === "ends") return chips;
      return [
        ...spray(SMOKE, at, event.bullet.spent ? 5 : 1, 1, normal),
        ...chips,
        ...spray(SPARK, at, 7, 6, off),
        ...spray({ ...FLASH, size: 0.4 }, at),
      ];
    }
    case "portal":
      return [event.entry, event.exit].flatMap((portal) => pulse(portal, portal.channel));
    case "trip":
      return pulse(event.body, event.body.channel!);
    case "gate":
      if (event.state === "sliding") return pulse(event.body, event.body.channel!);
      return spray(event.state === "jammed" ? SPARK : SMOKE, event.body, 5, 3);
    case "cut":
      return [...spray(FIBRE, event.at, 6, 4), ...spray({ ...FLASH, size: 0.4 }, event.at)];
    case "shatter":
      return [
        ...shardsOf(event.body, event.velocity),
        ...spray({ ...FLASH, colour: "#d4f6ff", size: 0.6 }, event.at),
      ];
    case "death": {
      const { body, at, by } = event;
      const look = LOOKS[body.type];
      if (look.layer !== "people") return [];
      const { colour } = look;
      const text = isBandit(body) ? `+${POINTS_PER_BANDIT}` : "!";
      const words = { form: "words", text, colour, size: 0.95, seconds: 1.1 } as const;
      return [
        ...spray(SMOKE, at, 6, 3),
        ...spray(SHIELD, body, body.shield ? 3 : 0, 4, { x: 0, y: 4 }),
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

/** A ring and sparks in a channel's colour, which lead the eye from a cause to its effect. */
function pulse(at: Point, channel: number): Particle[] {
  const colour = channelColour(channel);
  return [
    ...spray({ form: "ring", colour, size: 1.5, seconds: 0.45 }, at),
    ...spray({ ...SPARK, colour }, at, 5, 6),
  ];
}

/** From all over the pane. */
function shardsOf(pane: Shape, velocity: Point): Particle[] {
  const count = clamp(Math.round((pane.halfW + pane.halfH) * 9), 8, 28);
  const drift = moved(ORIGIN, velocity, 3 / Math.max(3, lengthOf(velocity.x, velocity.y)));
  const within = (half: number): number => half * (Math.random() * 2 - 1);
  return Array.from({ length: count }).flatMap(() => {
    const at = fromLocal(pane, { x: within(pane.halfW), y: within(pane.halfH) });
    return spray({ ...SHARD, size: SHARD.size * (0.6 + Math.random()) }, at, 1, 3, drift);
  });
}
