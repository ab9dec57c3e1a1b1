/**
 * Every change to a level's objects. Each names the things that it is for, and does nothing if they
 * have left the level. One that the level format would refuse is turned down with a toast.
 */
import * as v from "valibot";
import { message } from "../../../game/core/message.ts";
import { THING } from "../../../game/ricochet/level.ts";
import { isHero, isLoose } from "../../../game/ricochet/things/kinds.ts";
import { RICOCHET_LIMITS, type Thing } from "../../../game/ricochet/things/things.ts";
import { toast } from "../../../game/ui/controls/notices.tsx";
import { objectsOf, type Workbench } from "./workbench.ts";

/** Puts each of `changed` in the place of one of `things`. Gives what now stands in those places. */
export function replaceThings(
  bench: Workbench,
  things: Thing[],
  changed: Thing[],
  gesture?: object,
): Thing[] {
  const before = objectsOf(bench);
  const places = things.map((thing) => before.indexOf(thing));
  if (places.includes(-1) || changed.length !== things.length) return [];
  const objects = [...before];
  places.forEach((place, at) => {
    if (JSON.stringify(changed[at]) !== JSON.stringify(things[at])) objects[place] = changed[at];
  });
  if (objects.some((thing, place) => thing !== before[place])) commit(bench, objects, gesture);
  return places.map((place) => objectsOf(bench)[place]);
}

/** Adds things and selects them. */
export function addThings(bench: Workbench, things: Thing[]): void {
  const before = objectsOf(bench);
  if (!commit(bench, [...before, ...things.map((thing) => ({ ...thing }))])) return;
  bench.selection.value = objectsOf(bench).slice(before.length);
}

/** Adds a thing and selects it. A second hero moves the first instead. */
export function placeThing(bench: Workbench, thing: Thing): void {
  const hero = isHero(thing) && objectsOf(bench).find(isHero);
  if (hero) bench.selection.value = replaceThings(bench, [hero], [thing]);
  else addThings(bench, [thing]);
}

export function removeThings(bench: Workbench, things: Thing[]): void {
  const gone = new Set(things);
  const objects = objectsOf(bench).filter((thing) => !gone.has(thing));
  if (objects.length < objectsOf(bench).length) commit(bench, objects);
}

function commit(bench: Workbench, objects: Thing[], gesture?: object): boolean {
  const { objects: most, moving } = RICOCHET_LIMITS;
  const known = new Set(objectsOf(bench));
  if (!objects.every((thing) => known.has(thing) || v.is(THING, thing))) {
    toast(message("room.outOfRange"), { kind: "error" });
  } else if (objects.length > most || objects.filter(isLoose).length > moving) {
    toast(message("room.roomFull", { most, moving }));
  } else {
    bench.host.edit({ objects }, gesture);
    return true;
  }
  return false;
}
