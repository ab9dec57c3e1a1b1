/** Ropes, pins, switches, gates and portals that are joined to nothing. */
import type { Fix, Problem } from "../core/level.ts";
import { type Message, message } from "../core/message.ts";
import { portalsOf } from "./physics/portals.ts";
import { areNear, gapToPoint, isNear, type Shape, shapeOf } from "./physics/shapes.ts";
import { endsOf, movablesAt, movablesOf, TIE_REACH, tiedAt } from "./physics/ties.ts";
import { distance, moved } from "./physics/trig.ts";
import { defaultThing, isFitting, isLoose, type Thing, type ThingType } from "./things/kinds.ts";
import type { Point, RicochetLevel } from "./things/things.ts";

type Found = Problem<RicochetLevel>;
type Mend = Fix<RicochetLevel>;
/** `items` are the places in `objects` of all that share the fault, if that may be several. */
type Fault = [reason: Message, fix: Mend, items?: number[]];

/** An end or a pin this near a movable thing, in metres, was meant for it. */
const NEAR_MISS = 1;
/** So was an end this near, though the rope's other end holds something. */
const NARROW_MISS = 0.3;

/** Found one by one, so that a caller who wants a few does not pay for the fixes of all. */
export function* contraptionProblems(level: RicochetLevel): Generator<Found> {
  for (const [index, thing] of level.objects.entries()) {
    const found = problemOf(level, thing, index);
    if (!found) continue;
    const [reason, fix, items = [index]] = found;
    yield { severity: "warning", path: `objects[${index}]`, message: reason, items, fix };
  }
}

function problemOf(level: RicochetLevel, thing: Thing, index: number): Fault | undefined {
  const { objects } = level;
  if (thing.type === "rope") return ropeProblem(level, thing, index);
  if (thing.type === "portal") return portalProblem(level, thing, index);
  if (thing.type === "pin" && movablesAt(objects, thing).length === 0) {
    const near = nearestMovable(objects, thing, NEAR_MISS);
    const fix = near &&
      replace(level, index, { ...thing, ...near.at }, message("ricochet.movePin"));
    return [message("ricochet.loosePin"), fix ?? remove(level, index)];
  }
  if (thing.type !== "gate" && thing.type !== "switch") return;
  if (thing.type === "gate" && thing.slide.every((metres) => metres === 0)) {
    const raised: Thing = { ...thing, slide: [0, thing.h] };
    return [
      message("ricochet.stillGate"),
      replace(level, index, raised, message("ricochet.slideUp")),
    ];
  }
  return wiringProblem(level, thing, index);
}

/** Gates without a switch, or switches without a gate. The first on a channel speaks for all. */
function wiringProblem(
  level: RicochetLevel,
  thing: Thing<"gate" | "switch">,
  index: number,
): Fault | undefined {
  const { objects } = level;
  const { type, channel } = thing;
  const wanted = type === "gate" ? "switch" : "gate";
  if (channelsOf(objects, wanted).includes(channel)) return;
  const items = objects.flatMap((other, at) =>
    other.type === type && other.channel === channel ? at : []
  );
  if (items[0] !== index) return;
  const spare = channelsOf(objects, wanted).find((other) =>
    !channelsOf(objects, type).includes(other)
  );
  const fix = spare
    ? retune(level, items, spare)
    : type === "gate"
    ? add(level, "switch", thing, message("ricochet.addSwitch"))
    : remove(level, ...items);
  return [
    message(type === "gate" ? "ricochet.noSwitch" : "ricochet.noGate", { channel }),
    fix,
    items,
  ];
}

function ropeProblem(
  level: RicochetLevel,
  rope: Thing<"rope">,
  index: number,
): Fault | undefined {
  const { objects } = level;
  const ends = endsOf(rope);
  const held = ends.map((end) => tiedAt(objects, end));
  const holdsNothing = held[0] === held[1];
  const [miss] = ends
    .flatMap((end, side) => {
      if (held[side] !== undefined) return [];
      const near = nearestMovable(
        objects,
        end,
        holdsNothing ? NEAR_MISS : NARROW_MISS,
        held[1 - side],
      );
      return near && !isOnSomethingFixed(level, end) ? [{ ...near, side }] : [];
    })
    .sort((a, b) => a.gap - b.gap);
  if (!miss) return holdsNothing ? [message("ricochet.idleRope"), remove(level, index)] : undefined;
  const tied: Thing = miss.side === 0
    ? { ...rope, ...miss.at }
    : { ...rope, to: [miss.at.x, miss.at.y] };
  return [message("ricochet.looseEnd"), replace(level, index, tied, message("ricochet.tieEnd"))];
}

/** Whether an end is on a wall or an edge of the room, and so was put there on purpose. */
function isOnSomethingFixed({ objects, size }: RicochetLevel, end: Point): boolean {
  if (Math.min(end.x, end.y, size[0] - end.x, size[1] - end.y) <= TIE_REACH) return true;
  return objects.some((thing) =>
    !isLoose(thing) && !isFitting(thing) && gapToPoint(shapeOf(thing), end).size <= TIE_REACH
  );
}

function portalProblem(
  level: RicochetLevel,
  thing: Thing<"portal">,
  index: number,
): Fault | undefined {
  const portals = portalsOf(level.objects);
  if (portals.some((portal) => portal.index === index && portal.partner !== undefined)) return;
  const { channel } = thing;
  const countOf = (wanted: number): number =>
    portals.filter((portal) => portal.channel === wanted).length;
  const lone = portals.find((other) => other.channel !== channel && countOf(other.channel) === 1);
  const joined = lone && retune(level, [index], lone.channel);
  if (countOf(channel) > 1) {
    return [message("ricochet.thirdPortal", { channel }), joined ?? remove(level, index)];
  }
  const fix = joined ?? add(level, "portal", thing, message("ricochet.addPortal"));
  return [message("ricochet.lonePortal", { channel }), fix];
}

function channelsOf(objects: Thing[], type: "gate" | "switch"): number[] {
  return objects.flatMap((thing) => thing.type === type ? [thing.channel] : []);
}

/** The nearest point on a movable thing, other than the one at `except`. */
function nearestMovable(
  objects: Thing[],
  point: Point,
  reach: number,
  except?: number,
): { at: Point; gap: number } | undefined {
  const [nearest] = movablesOf(objects)
    .filter(({ index, shape }) => index !== except && isNear(shape, point, reach))
    .map(({ shape }) => gapToPoint(shape, point))
    .sort((a, b) => a.size - b.size);
  if (!nearest || nearest.size > reach) return;
  const { x, y } = moved(point, nearest.normal, -nearest.size);
  return {
    at: { x: Math.round(x * 1000) / 1000, y: Math.round(y * 1000) / 1000 },
    gap: nearest.size,
  };
}

function replace({ objects }: RicochetLevel, index: number, thing: Thing, label: Message): Mend {
  return { label, changes: { objects: objects.with(index, thing) } };
}

function retune({ objects }: RicochetLevel, items: number[], channel: number): Mend {
  const retuned = objects.map((thing, at) => items.includes(at) ? { ...thing, channel } : thing);
  return { label: message("ricochet.useChannel", { channel }), changes: { objects: retuned } };
}

function remove({ objects }: RicochetLevel, ...items: number[]): Mend {
  const kept = objects.filter((_, at) => !items.includes(at));
  return { label: message("ricochet.remove"), changes: { objects: kept } };
}

/** Adds a thing on the channel of `mate`, in a free place near it. */
function add(
  level: RicochetLevel,
  type: ThingType,
  mate: Point & { channel: number },
  label: Message,
): Mend {
  const thing = { ...defaultThing(type, freePlaceNear(level, type, mate)), channel: mate.channel };
  return { label, changes: { objects: [...level.objects, thing] } };
}

function freePlaceNear({ objects, size }: RicochetLevel, type: ThingType, near: Point): Point {
  const shapes = objects.map(shapeOf);
  const places: Point[] = [];
  for (let x = 1; x <= size[0] - 1; x++) {
    for (let y = 1; y <= size[1] - 1; y++) places.push({ x, y });
  }
  places.sort((a, b) => distance(a, near) - distance(b, near));
  const isFree = (shape: Shape): boolean => !shapes.some((other) => areNear(shape, other, 0.5));
  return places.slice(0, 400).find((place) => isFree(shapeOf(defaultThing(type, place)))) ??
    places[0];
}
