/** What keys and buttons do to the tool and the selection. */
import { batch } from "@preact/signals";
import { message } from "../../../game/core/message.ts";
import type { Shape } from "../../../game/ricochet/physics/shapes.ts";
import { nameOf } from "../../../game/ricochet/problems.ts";
import type { RicochetSolver } from "../../../game/ricochet/solver.ts";
import { isHero } from "../../../game/ricochet/things/kinds.ts";
import type { Thing } from "../../../game/ricochet/things/things.ts";
import { announce, toast, toastError } from "../../../game/ui/controls/notices.tsx";
import { ask } from "../../../game/ui/solving/ask.ts";
import { say, t } from "../../../game/ui/words/language.ts";
import { wiredAsCopies } from "../model/channels.ts";
import { placeCopies } from "../model/copies.ts";
import { addThings, replaceThings } from "../model/edits.ts";
import { isTether, tidy } from "../model/ends.ts";
import { tiesOf, withChanges, withTethers } from "../model/ties.ts";
import { hullOf, keptInRoom, mirrored, turned } from "../model/transforms.ts";
import { objectsOf, sizeOf, type Tool, type Workbench } from "../model/workbench.ts";
import { isLongEnough } from "./roping.ts";

export function chooseTool(bench: Workbench, tool: Tool): void {
  batch(() => {
    bench.tool.value = tool;
    bench.ghost.value = bench.firstEnd.value = undefined;
    if (tool !== "select") bench.selection.value = [];
  });
}

export function select(bench: Workbench, things: Thing[]): void {
  chooseTool(bench, "select");
  bench.selection.value = things;
  describe(bench, things);
}

/** Selects the next or the previous thing in the list, alone or with the others. */
export function selectNeighbour(bench: Workbench, step: 1 | -1, adding: boolean): void {
  const objects = objectsOf(bench);
  const selection = bench.selection.peek();
  if (objects.length === 0) return;
  const from = selection.length > 0 ? objects.indexOf(selection.at(-1)!) : Math.min(0, -step);
  const next = objects.at((from + step) % objects.length)!;
  select(bench, [...adding ? selection.filter((thing) => thing !== next) : [], next]);
}

export function captionOf(things: Thing[]): string {
  return things.length === 1
    ? say(nameOf(things[0]))
    : t("room.selected", { count: things.length });
}

/** Brings things into view, and says where they are to a screen reader. */
export function describe(bench: Workbench, things: Thing[]): void {
  if (things.length === 0) return;
  const hull = hullOf(things);
  reveal(bench, hull);
  const place = t("room.thingAt", { what: captionOf(things), x: tidy(hull.x), y: tidy(hull.y) });
  announce([place, tiesCaption(things, objectsOf(bench))].filter(Boolean).join(". "));
}

/** What a lone rope or pin is tied to, in words. */
export function tiesCaption(things: Thing[], objects: Thing[]): string | undefined {
  if (things.length !== 1 || !isTether(things[0])) return;
  const [tether] = things;
  const held = tiesOf(tether, objects).flatMap(({ holders }) =>
    holders.length > 0 ? holders : [undefined]
  );
  const [one, other] = [held[0], held[1]].map((holder) =>
    holder ? say(nameOf(holder)) : t("room.background")
  );
  const isBegun = tether.type === "pin" || isLongEnough(tether);
  return isBegun ? t("room.joins", { one, other }) : t("room.startsAt", { one });
}

/** The selection and the ropes and pins that go with it. */
export function selectionToCopy(bench: Workbench): Thing[] {
  return withTethers(objectsOf(bench), bench.selection.peek());
}

export function reveal({ viewport }: Workbench, { x, y, reachX, reachY }: Shape): void {
  viewport.reveal({ x: x - reachX, y: y - reachY, width: reachX * 2, height: reachY * 2 });
}

/** Changes the selected things, if there are any, and keeps them in the room. */
export function transform(
  bench: Workbench,
  change: (things: Thing[]) => Thing[],
  gesture?: object,
): void {
  const things = bench.selection.peek();
  if (things.length === 0) return;
  describe(bench, replaceThings(bench, things, keptInRoom(change(things), sizeOf(bench)), gesture));
}

export function mirrorSelection(bench: Workbench): void {
  const [objects, things] = [objectsOf(bench), bench.selection.peek()];
  const images = keptInRoom(mirrored(things), sizeOf(bench));
  replaceThings(bench, objects, withChanges(objects, things, images, true));
  describe(bench, bench.selection.peek());
}

/**
 * Turns that follow each other are all made from where the first began. So rounding and the room's
 * edges leave no drift, and turning back restores the things exactly.
 */
export function turnSelection(bench: Workbench, by: number, gesture?: object): void {
  const things = bench.selection.peek();
  if (things.length === 0) return;
  const last = bench.turns.get(things[0]);
  const goesOn = last?.to.length === things.length && last.to.every((to) => things.includes(to));
  const before = goesOn ? last : { from: things, to: things, degrees: 0 };
  const { from } = before;
  const degrees = (before.degrees + by) % 360;
  const changed = degrees === 0 ? from : keptInRoom(turned(from, degrees), sizeOf(bench));
  const to = replaceThings(bench, before.to, changed, gesture);
  for (const thing of to) bench.turns.set(thing, { from, to, degrees });
  describe(bench, to);
}

/** Adds copies and selects them. A room that has a hero gets no second one. */
export function addCopies(bench: Workbench, things: Thing[]): void {
  const level = bench.host.level.peek();
  const wanted = level.objects.some(isHero) ? things.filter((thing) => !isHero(thing)) : things;
  if (wanted.length === 0) return toast(message("room.oneHero"));
  const copies = placeCopies(level, wanted);
  if (!copies) return toast(message("room.noSpace"));
  chooseTool(bench, "select");
  addThings(bench, wiredAsCopies(copies, level.objects));
  describe(bench, bench.selection.peek());
}

/** Lets loose things come to rest, and keeps where they land. */
export function settle(bench: Workbench): void {
  const level = bench.host.level.peek();
  ask<RicochetSolver>(level.game).settle(level).then((objects) => {
    if (objectsOf(bench) !== level.objects) return;
    const [before, after] = [level.objects, objects].map((all) =>
      all.filter((thing) => !isTether(thing))
    );
    const count = replaceThings(bench, before, after).filter((thing, at) =>
      thing !== before[at]
    ).length;
    toast(count > 0 ? message("room.settled", { count }) : message("room.atRest"));
  }, toastError);
}
