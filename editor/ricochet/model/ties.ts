/**
 * Ropes and pins, here called tethers. A level ties them only by where their ends are, so the
 * editor moves those ends along with whatever holds them.
 */
import { fromLocal, gapToPoint, shapeOf, toLocal } from "../../../game/ricochet/physics/shapes.ts";
import { between, distance, moved } from "../../../game/ricochet/physics/trig.ts";
import { movablesAt, TIE_REACH } from "../../../game/ricochet/physics/ties.ts";
import { isFitting, isLoose } from "../../../game/ricochet/things/kinds.ts";
import type { Point, Thing } from "../../../game/ricochet/things/things.ts";
import { endsOf, isTether, withEnd } from "./ends.ts";
import { shifted } from "./transforms.ts";

/** One end of a tether. */
export interface Tie {
  tether: Thing;
  end: number;
  point: Point;
  /** The loose things that it is tied to. Without any, the fixed thing that it lies on, if one. */
  holders: Thing[];
}

function holds(thing: Thing, point: Point): boolean {
  return gapToPoint(shapeOf(thing), point).size <= TIE_REACH;
}

export function tiesOf(tether: Thing, objects: Thing[]): Tie[] {
  return endsOf(tether).map((point, end) => {
    const loose = movablesAt(objects, point).slice(0, tether.type === "pin" ? 2 : 1);
    const holders = loose.length > 0
      ? loose.map((index) => objects[index])
      : objects.filter((thing) => !isFitting(thing) && holds(thing, point)).slice(-1);
    return { tether, end, point, holders };
  });
}

/** A drag asks again at every step, of the same list. */
const known = new WeakMap<Thing[], Tie[]>();

function tiesIn(objects: Thing[]): Tie[] {
  if (!known.has(objects)) known.set(objects, objects.flatMap((thing) => tiesOf(thing, objects)));
  return known.get(objects)!;
}

/** Some things, and the tethers that are tied to them and to no other loose thing. */
export function withTethers(objects: Thing[], things: Thing[]): Thing[] {
  const chosen = new Set(things);
  const [held, heldElsewhere] = [new Set<Thing>(), new Set<Thing>()];
  for (const { tether, holders } of tiesIn(objects)) {
    for (const holder of holders.filter(isLoose)) {
      (chosen.has(holder) ? held : heldElsewhere).add(tether);
    }
  }
  return objects.filter((thing) =>
    chosen.has(thing) || (held.has(thing) && !heldElsewhere.has(thing))
  );
}

/**
 * The objects with `changed` in the places of `things`, and with all else that must change for
 * nothing to come untied. `flipped` says that the changed things are mirror images.
 */
export function withChanges(
  objects: Thing[],
  things: Thing[],
  changed: Thing[],
  flipped = false,
): Thing[] {
  const changes = new Map(things.map((thing, at) => [thing, changed[at]]));
  // To move tethers alone is to tie them somewhere else.
  if (!things.every(isTether)) keepTied(tiesIn(objects), changes, flipped);
  return objects.map((thing) => {
    const next = changes.get(thing);
    return next && JSON.stringify(next) !== JSON.stringify(thing) ? next : thing;
  });
}

/** Adds to `changes`, which maps each thing to what it becomes. */
function keepTied(ties: Tie[], changes: Map<Thing, Thing>, flipped: boolean): void {
  const edited = new Set(changes.keys());
  const latest = (thing: Thing): Thing => changes.get(thing) ?? thing;
  const spotOn = (holder: Thing, { point }: Tie): Point =>
    carried(point, holder, latest(holder), flipped && edited.has(holder));

  /** Puts an end where its holder has taken it, unless the edit moved the two together. */
  function follow(tie: Tie, holder: Thing): Point {
    const { tether, end } = tie;
    const now = endsOf(latest(tether))[end];
    if (edited.has(tether) && edited.has(holder) && holds(latest(holder), now)) return now;
    const spot = latest(holder) === holder ? tie.point : spotOn(holder, tie);
    if (distance(spot, now) > 0) changes.set(tether, withEnd(latest(tether), end, spot));
    return spot;
  }

  // A thing pulls along what is pinned to it. A map's loop also visits what is added on the way.
  const hinges = new Set(ties.filter(({ holders }) => holders.length === 2));
  const unhinged = ties.filter((tie) => !hinges.has(tie));
  for (const thing of changes.keys()) {
    for (const hinge of [...hinges].filter(({ holders }) => holders.includes(thing))) {
      hinges.delete(hinge);
      const other = hinge.holders.find((holder) => holder !== thing)!;
      const spot = follow(hinge, thing);
      if (edited.has(other) && holds(latest(other), spot)) continue;
      changes.set(other, shifted([latest(other)], between(spotOn(other, hinge), spot))[0]);
    }
  }
  for (const tie of [...unhinged, ...hinges]) {
    const [holder] = tie.holders;
    if (holder && (isLoose(holder) || changes.has(holder))) follow(tie, holder);
  }
}

/** The same spot on a thing, after that has been moved, turned, resized or flipped. */
function carried(point: Point, before: Thing, after: Thing, flipped: boolean): Point {
  const [from, to] = [shapeOf(before), shapeOf(after)];
  const { x, y } = toLocal(from, point);
  const across = flipped ? -x : x;
  const spot = fromLocal(to, { x: across * to.halfW / from.halfW, y: y * to.halfH / from.halfH });
  // One that is just off the edge would be lost as the thing grows.
  const { size, normal } = gapToPoint(to, spot);
  return moved(spot, normal, -Math.max(0, size));
}
