/** What the tools share: the chosen tool, the selection, the camera and the drag in progress. */
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Shape } from "../../../game/ricochet/physics/shapes.ts";
import type { Point, RicochetLevel, Thing } from "../../../game/ricochet/things/things.ts";
import { storedSignal } from "../../../game/ui/page/stored.ts";
import type { Drag } from "../../canvas/gestures.ts";
import type { Viewport } from "../../canvas/viewport.ts";
import type { EditorHost } from "../../game_editor.ts";
import { createRoomViewport } from "../drawing/room_viewport.ts";
import type { Preset } from "./presets.ts";
import { type Snapping, solidsOf } from "./snapping.ts";
import { withChanges } from "./ties.ts";

export type Tool = "select" | "erase" | "aim" | Preset;

/** Things that have been turned by key, one step after another, and where they began. */
export interface Turn {
  from: Thing[];
  to: Thing[];
  degrees: number;
}

export interface Workbench {
  host: EditorHost<RicochetLevel>;
  viewport: Viewport;
  tool: Signal<Tool>;
  /** The very objects that the level holds. It follows them through edits and undos. */
  selection: Signal<Thing[]>;
  /** The selection as a drag has changed it so far. The level changes only when that ends. */
  dragged: Signal<Thing[] | undefined>;
  /** `dragged`, or else `selection`. */
  shown: ReadonlySignal<Thing[]>;
  /** The level's objects as the drag in progress would leave them. */
  objects: ReadonlySignal<Thing[]>;
  /** The press in progress. */
  drag?: Drag;
  /** What a click, or Enter, would place. */
  ghost: Signal<Thing[] | undefined>;
  /** Where the rope that is being made has been tied so far. */
  firstEnd: Signal<Point | undefined>;
  marquee: Signal<Shape | undefined>;
  /** The aim whose path is shown; without one, the proof's first. */
  aim: Signal<number | undefined>;
  /** Whether a touch adds to the selection, as Shift does. */
  adding: Signal<boolean>;
  /** Whether the last pointer was a finger, which needs the handles further apart. */
  touch: Signal<boolean>;
  /** The turn that each thing came from, if it came from one. */
  turns: WeakMap<Thing, Turn>;
  dispose(): void;
}

export const snapToGrid: Signal<boolean> = storedSignal("snap-grid", true);
export const snapToSurfaces: Signal<boolean> = storedSignal("snap-surfaces", true);

/** How far a surface pulls, in pixels. */
const PULL = 7;
const FINGER_PULL = 10;

export function createWorkbench(host: EditorHost<RicochetLevel>): Workbench {
  const selection = signal<Thing[]>([]);
  const dragged = signal<Thing[]>();
  let before = host.level.peek();
  const bench: Workbench = {
    host,
    viewport: createRoomViewport(() => host.level.value.size),
    tool: signal("select"),
    selection,
    dragged,
    shown: computed(() => dragged.value ?? selection.value),
    objects: computed(() => {
      const { objects } = host.level.value;
      return dragged.value ? withChanges(objects, selection.value, dragged.value) : objects;
    }),
    ghost: signal(),
    firstEnd: signal(),
    marquee: signal(),
    aim: signal(),
    adding: signal(false),
    touch: signal(false),
    turns: new WeakMap(),
    dispose: host.level.subscribe((level) => {
      if (level.objects === before.objects && level.size === before.size) return;
      // A drag began from a room that is no more, as after an undo or a paste.
      takeDrag(bench)?.cancel();
      dropRope(bench);
      selection.value = followed(selection.peek(), before.objects, level.objects);
      before = level;
    }),
  };
  return bench;
}

/** Gives the drag in progress, which the pointer then no longer drives. */
export function takeDrag(bench: Workbench): Drag | undefined {
  const { drag } = bench;
  bench.drag = undefined;
  return drag;
}

/** Gives up a rope that has only one end tied. */
export function dropRope(bench: Workbench): void {
  if (!bench.firstEnd.peek()) return;
  takeDrag(bench);
  bench.firstEnd.value = bench.ghost.value = undefined;
}

/** Each thing if it is still in the level, or else the changed copy that took its place, if any. */
function followed(things: Thing[], before: Thing[], after: Thing[]): Thing[] {
  const [old, kept] = [new Set(before), new Set(after)];
  return things.flatMap((thing) => {
    if (kept.has(thing)) return thing;
    const successor = before.length === after.length ? after[before.indexOf(thing)] : undefined;
    return successor?.type === thing.type && !old.has(successor) ? successor : [];
  });
}

export function objectsOf({ host }: Workbench): Thing[] {
  return host.level.peek().objects;
}

export function sizeOf({ host }: Workbench): RicochetLevel["size"] {
  return host.level.peek().size;
}

/** Snapping as it is set now, against all things but `except`. */
export function snappingOf(bench: Workbench, except: Thing[]): Snapping {
  const level = bench.host.level.peek();
  const skipped = new Set(except);
  const others = level.objects.filter((thing) => !skipped.has(thing));
  return {
    grid: snapToGrid.peek(),
    solids: snapToSurfaces.peek() ? solidsOf(level, others) : [],
    reach: (bench.touch.peek() ? FINGER_PULL : PULL) / bench.viewport.camera.peek().scale,
  };
}
