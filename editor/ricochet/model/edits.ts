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
import { withChanges, withTethers } from "./ties.ts";
import { objectsOf, type Workbench } from "./workbench.ts";

/**
 * Puts each of `changed` in the place of one of `things`, and brings along what is tied to them.
 * Gives what now stands in those places.
 */
export function replaceThings(
  bench: Workbench,
  things: Thing[],
  changed: Thing[],
  gesture?: object,
): Thing[] {
  const before = objectsOf(bench);
  const places = things.map((thing) => before.indexOf(thing));
  if (places.includes(-1) || changed.length !== things.length) return [];
  if (!areSound(changed.filter((thing, at) => thing !== things[at]))) return things;
  const objects = withChanges(before, things, changed);
  if (objects.some((thing, place) => thing !== before[place])) commit(bench, objects, gesture);
  return places.map((place) => objectsOf(bench)[place]);
}

/** Adds things and selects them. */
export function addThings(bench: Workbench, things: Thing[]): void {
  const before = objectsOf(bench);
  if (!commit(bench, [...before, ...things.map((thing) => ({ ...thing }))])) return;
  bench.selection.value = objectsOf(bench).slice(before.length);
}

/** Adds a preset's things and selects them. A second hero moves the first instead. */
export function placeThings(bench: Workbench, things: Thing[]): void {
  const hero = isHero(things[0]) && objectsOf(bench).find(isHero);
  if (hero) bench.selection.value = replaceThings(bench, [hero], things);
  else addThings(bench, things);
}

/** Ropes and pins that would be left holding nothing go too. */
export function removeThings(bench: Workbench, things: Thing[]): void {
  const gone = new Set(withTethers(objectsOf(bench), things));
  const objects = objectsOf(bench).filter((thing) => !gone.has(thing));
  if (objects.length < objectsOf(bench).length) commit(bench, objects);
}

function commit(bench: Workbench, objects: Thing[], gesture?: object): boolean {
  const { objects: most, moving } = RICOCHET_LIMITS;
  const known = new Set(objectsOf(bench));
  if (!areSound(objects.filter((thing) => !known.has(thing)))) return false;
  const fits = objects.length <= most && objects.filter(isLoose).length <= moving;
  if (fits) bench.host.edit({ objects }, gesture);
  else toast(message("room.roomFull", { most, moving }));
  return fits;
}

/** Says so with a toast if they are not. */
function areSound(things: Thing[]): boolean {
  const sound = things.every((thing) => v.is(THING, thing));
  if (!sound) toast(message("room.outOfRange"), { kind: "error" });
  return sound;
}
