/** A room in words, for a player who cannot see it. Places are given as the gun would aim. */
import { type Message, message } from "../../../core/message.ts";
import { bulletFrom, fly, type Impact, type Range } from "../../physics/bullet.ts";
import type { Scene } from "../../physics/scene.ts";
import type { Tie } from "../../physics/ties.ts";
import { distance } from "../../physics/trig.ts";
import {
  boxOf,
  fieldsOf,
  isHero,
  isPerson,
  isWall,
  kindOf,
  type Thing,
  type ThingType,
} from "../../things/kinds.ts";
import { type Point, shoulderOf } from "../../things/things.ts";
import { aimToward } from "../gun.ts";

const MOST_TOLD = 60;

const tenths = (value: number): number => Math.round(value * 10) / 10 + 0;

/** A thing's name, with the channel of a switch, gate or portal. */
export function nameOf(thing: { type: ThingType; channel?: number }): Message {
  const name = message(kindOf(thing).name);
  const { channel } = thing;
  const numbered = channel !== undefined && "channel" in fieldsOf(thing);
  return numbered ? message("gunplay.numbered", { thing: name, channel }) : name;
}

/** The room's size, then each thing still in it, in a sentence or a few: people first, walls last. */
export function describeRoom(scene: Scene): Message[][] {
  const { size: [width, height], objects } = scene.room.level;
  const shoulder = shoulderOf(scene.hero);
  const rank = (thing: Thing): number => isPerson(thing) ? 0 : isWall(thing) ? 2 : 1;
  const told = [...objects.entries()]
    .sort(([, a], [, b]) => rank(a) - rank(b))
    .flatMap(([index, thing]) => {
      const at = isHero(thing) ? undefined : placeNow(scene, index);
      return at ? [{ index, thing, at }] : [];
    });
  const count = told.length - MOST_TOLD;
  return [
    [message("gunplay.roomIs", { width, height, x: tenths(shoulder.x), y: tenths(shoulder.y) })],
    ...told.slice(0, MOST_TOLD).map(({ index, thing, at }) => [
      message("gunplay.thingAt", { thing: nameOf(thing), ...wayBetween(shoulder, at) }),
      ...detailsOf(scene, index),
    ]),
    ...count > 0 ? [[message("gunplay.moreThings", { count })]] : [],
  ];
}

function wayBetween(from: Point, to: Point): { metres: number; degrees: number } {
  return { metres: tenths(distance(from, to)), degrees: tenths(aimToward(from, to) / 100) };
}

function ownOf<Part extends { index: number }>(parts: Part[], index: number): Part | undefined {
  return parts.find((part) => part.index === index);
}

/** The middle of a thing, unless it is gone. */
function placeNow({ bodies, ropes, pins, room }: Scene, index: number): Point | undefined {
  const rope = ownOf(ropes, index);
  if (rope?.cut !== undefined) return;
  if (rope) return { x: (rope.from.x + rope.to.x) / 2, y: (rope.from.y + rope.to.y) / 2 };
  const part = ownOf(bodies, index) ?? ownOf(pins, index);
  return !part ? room.level.objects[index] : part.present ? part : undefined;
}

function detailsOf({ bodies, ropes, pins, room }: Scene, index: number): Message[] {
  const { objects } = room.level;
  const thing = objects[index];
  const body = ownOf(bodies, index);
  const ties = (ownOf(ropes, index) ?? ownOf(pins, index))?.ties;
  const portal = ownOf(room.portals, index);
  const held = (tie: Tie): Message =>
    tie.index === undefined ? message("gunplay.background") : nameOf(objects[tie.index]);
  const details: Message[] = [];
  if ("w" in fieldsOf(thing)) {
    const { w, h, angle } = boxOf(thing);
    const degrees = Math.round(body?.angle ?? angle) % 180;
    details.push(message("gunplay.sized", { w, h }));
    if (degrees !== 0) details.push(message("gunplay.tilted", { degrees }));
  }
  if (body?.shield) {
    details.push(message(body.shield === "left" ? "gunplay.shieldLeft" : "gunplay.shieldRight"));
  }
  if (body?.tripped) details.push(message("gunplay.isTripped"));
  if (body?.track?.state === "waiting") {
    const { from, to } = body.track;
    details.push(message("gunplay.slides", { channel: body.channel!, ...wayBetween(from, to) }));
  }
  if (ties) details.push(message("gunplay.joins", { one: held(ties[0]), other: held(ties[1]) }));
  if (portal?.partner !== undefined) {
    const degrees = tenths(room.portals[portal.partner].angle - portal.angle);
    details.push(message("gunplay.leadsOn", { channel: portal.channel, degrees }));
  }
  return details;
}

/** The nearest thing along an aim: no more than the sight line shows. */
export function firstInSight(
  { room, bodies, ropes, hero }: Scene,
  aim: number,
): Message | undefined {
  const bullet = bulletFrom(room, hero, aim);
  const met: { name: Message; at: Point }[] = [];
  let turned = false;
  const meet = (name: Message, at: Point, turns = false): void => {
    if (!turned) met.push({ name, at });
    turned ||= turns;
  };
  const range: Range = {
    room,
    bodies,
    ropes,
    pierce: (body, at) => meet(nameOf(body), at),
    cut: (_, at) => meet(message("ricochet.rope"), at),
    strike: (impact) => meet(surfaceOf(impact), impact.at, true),
    pass: (entry) => meet(nameOf(entry), bullet.path[1], true),
  };
  const stride = 10 / room.level.bulletSpeed;
  for (let strides = 0; strides < 30 && !turned && !bullet.spent; strides++) {
    fly(range, bullet, stride);
  }
  return met.sort((a, b) => distance(hero, a.at) - distance(hero, b.at))[0]?.name;
}

export function surfaceOf({ body, surface }: Impact): Message {
  return body?.shield ? message("ricochet.shield") : nameOf(body ?? { type: surface });
}
