/** What keys and buttons do to the tool and the selection. */
import { batch } from "@preact/signals";
import { message } from "../../../game/core/message.ts";
import { nameOf } from "../../../game/ricochet/problems.ts";
import type { Shape } from "../../../game/ricochet/physics/shapes.ts";
import type { RicochetSolver } from "../../../game/ricochet/solver.ts";
import type { Thing } from "../../../game/ricochet/things/things.ts";
import { ask } from "../../../game/ui/solving/ask.ts";
import { say, t } from "../../../game/ui/words/language.ts";
import { announce, toast, toastError } from "../../../game/ui/controls/notices.tsx";
import {
  addThings,
  objectsOf,
  removeThings,
  replaceSelected,
  type Studio,
} from "../model/studio.ts";
import type { Tool } from "./tools.ts";
import { hullOf, keptInRoom, shifted } from "../model/transforms.ts";

export function chooseTool(studio: Studio, tool: Tool): void {
  batch(() => {
    studio.tool.value = tool;
    studio.ghost.value = undefined;
    if (tool !== "select") studio.selection.value = [];
  });
}

export function select(studio: Studio, indices: number[]): void {
  chooseTool(studio, "select");
  studio.selection.value = indices;
  describe(studio, studio.selected.peek());
}

export function selectAll(studio: Studio): void {
  select(studio, objectsOf(studio).map((_, index) => index));
}

/** Selects the next or the previous thing in the list, alone or with the others. */
export function selectNeighbour(studio: Studio, step: 1 | -1, adding: boolean): void {
  const count = objectsOf(studio).length;
  const selection = studio.selection.peek();
  if (count === 0) return;
  const next = ((selection.at(-1) ?? Math.min(0, -step)) + step + count) % count;
  select(studio, [...adding ? selection.filter((index) => index !== next) : [], next]);
}

/** Brings things into view, and says where they are to a screen reader. */
export function describe(studio: Studio, things: Thing[]): void {
  if (things.length === 0) return;
  const hull = hullOf(things);
  reveal(studio, hull);
  const what = things.length === 1
    ? say(nameOf(things[0]))
    : t("scene.selected", { count: things.length });
  announce(t("scene.thingAt", { what, x: hull.x, y: hull.y }));
}

export function reveal({ viewport }: Studio, { x, y, reachX, reachY }: Shape): void {
  viewport.reveal({ x: x - reachX, y: y - reachY, width: reachX * 2, height: reachY * 2 });
}

/** Changes the selected things, if there are any, and keeps them in the room. */
export function transform(
  studio: Studio,
  change: (things: Thing[]) => Thing[],
  gesture?: object,
): void {
  const things = studio.selected.peek();
  if (things.length === 0) return;
  replaceSelected(studio, keptInRoom(change(things), studio.host.level.peek().size), gesture);
  describe(studio, studio.selected.peek());
}

export function deleteSelection(studio: Studio): void {
  removeThings(studio, studio.selection.peek());
}

/** Adds copies where the originals were or, if that place is taken, to one side of it. */
export function addCopies(studio: Studio, things: Thing[]): void {
  if (things.length === 0) return;
  const { size, objects } = studio.host.level.peek();
  const placeOf = ({ type, x, y }: Thing): string => `${type} ${x} ${y}`;
  const taken = new Set(objects.map(placeOf));
  const hull = hullOf(things);
  const stride = Math.min(4, Math.ceil(hull.reachX * 2)) * (hull.x > size[0] * 0.75 ? -1 : 1);
  let copies = keptInRoom(shifted(things, { x: 0, y: 0 }), size);
  for (let tries = 0; tries < 100 && copies.some((copy) => taken.has(placeOf(copy))); tries++) {
    copies = keptInRoom(shifted(copies, { x: stride, y: 0 }), size);
  }
  chooseTool(studio, "select");
  addThings(studio, copies);
  describe(studio, studio.selected.peek());
}

export function duplicateSelection(studio: Studio): void {
  addCopies(studio, studio.selected.peek());
}

/** Lets loose things come to rest, and keeps where they land. */
export function settle({ host }: Studio): void {
  const level = host.level.peek();
  ask<RicochetSolver>(level.game).settle(level).then((objects) => {
    if (host.level.peek().objects !== level.objects) return;
    const count = objects.filter((thing, index) =>
      JSON.stringify(thing) !== JSON.stringify(level.objects[index])
    ).length;
    if (count > 0) {
      host.edit({ objects });
    }
    toast(count > 0 ? message("scene.settled", { count }) : message("scene.atRest"));
  }, toastError);
}
