/** What the object tools share: the tool, the selection, the camera and the drag in progress. */
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { message } from "../../../game/core/message.ts";
import type { Shape } from "../../../game/ricochet/physics/shapes.ts";
import {
  isLoose,
  type Point,
  RICOCHET_LIMITS,
  type RicochetLevel,
  type Thing,
} from "../../../game/ricochet/things/things.ts";
import { toast } from "../../../game/ui/controls/notices.tsx";
import { storedSignal } from "../../../game/ui/page/stored.ts";
import type { Viewport } from "../../canvas/viewport.ts";
import type { EditorHost } from "../../game_editor.ts";
import { createRoomViewport } from "../drawing/room_viewport.ts";
import { type Snapping, solidsOf } from "./snapping.ts";
import type { Tool } from "../tools/tools.ts";

export interface Studio {
  host: EditorHost<RicochetLevel>;
  viewport: Viewport;
  tool: Signal<Tool>;
  /** Places in the level's `objects`. */
  selection: Signal<number[]>;
  /** The selected things, as the drag in progress has them. */
  selected: ReadonlySignal<Thing[]>;
  /** Stands in for the selected things until a drag ends. */
  draft: Signal<Thing[] | undefined>;
  /** What a click, or Enter, would place. */
  ghost: Signal<Thing | undefined>;
  marquee: Signal<Shape | undefined>;
  /** The aim whose path is shown; without one, the proof's first. */
  aim: Signal<number | undefined>;
  /** Whether a touch adds to the selection, as Shift does. */
  adding: Signal<boolean>;
  dispose(): void;
}

export const snapToGrid: Signal<boolean> = storedSignal("snap-grid", true);
export const snapToSurfaces: Signal<boolean> = storedSignal("snap-surfaces", true);

/** How far a surface pulls, in pixels. */
const PULL = 7;

export function createStudio(host: EditorHost<RicochetLevel>): Studio {
  const selection = signal<number[]>([]);
  const draft = signal<Thing[]>();
  let before = host.level.peek().objects;
  // An undo or a fix may add or remove things, and so move the others in the list.
  const dispose = host.level.subscribe(({ objects }) => {
    if (objects.length !== before.length) {
      const places = selection.peek().map((index) => objects.indexOf(before[index]));
      selection.value = places.filter((index) => index >= 0);
    }
    before = objects;
  });
  return {
    host,
    viewport: createRoomViewport(() => host.level.value.size),
    tool: signal("select"),
    selection,
    selected: computed(() =>
      draft.value ?? selection.value.flatMap((index) => host.level.value.objects[index] ?? [])
    ),
    draft,
    ghost: signal(),
    marquee: signal(),
    aim: signal(),
    adding: signal(false),
    dispose,
  };
}

export function objectsOf({ host }: Studio): Thing[] {
  return host.level.peek().objects;
}

/** Snapping as it is set now, against all but the things at `except`. */
export function snappingOf(studio: Studio, except: number[]): Snapping {
  const level = studio.host.level.peek();
  const skipped = new Set(except);
  const others = level.objects.filter((_, index) => !skipped.has(index));
  return {
    grid: snapToGrid.peek(),
    solids: snapToSurfaces.peek() ? solidsOf(level, others) : [],
    reach: PULL / studio.viewport.camera.peek().scale,
  };
}

export function middleOfRoom({ host }: Studio): Point {
  const [width, height] = host.level.peek().size;
  return { x: width / 2, y: height / 2 };
}

/** Puts `things` in place of the selected ones. */
export function replaceSelected(studio: Studio, things: Thing[], gesture?: object): void {
  const objects = [...objectsOf(studio)];
  studio.selection.peek().forEach((index, at) => objects[index] = things[at]);
  batch(() => {
    studio.draft.value = undefined;
    const changed = JSON.stringify(things) !== JSON.stringify(studio.selected.peek());
    if (changed) studio.host.edit({ objects }, gesture);
  });
}

/** Adds things and selects them. There is only ever one hero: a second one moves the first. */
export function addThings(studio: Studio, things: Thing[]): void {
  const isHero = ({ type }: Thing): boolean => type === "hero";
  const hero = objectsOf(studio).findIndex(isHero);
  if (hero >= 0 && things.every(isHero)) {
    studio.selection.value = [hero];
    return replaceSelected(studio, [things[0]]);
  }
  const added = hero >= 0 ? things.filter((thing) => !isHero(thing)) : things;
  const objects = [...objectsOf(studio), ...added];
  const { objects: most, moving } = RICOCHET_LIMITS;
  if (objects.length > most || objects.filter(isLoose).length > moving) {
    return toast(message("scene.roomFull", { most, moving }));
  }
  studio.host.edit({ objects });
  studio.selection.value = added.map((_, at) => objects.length - added.length + at);
}

export function removeThings(studio: Studio, indices: number[]): void {
  const gone = new Set(indices);
  if (gone.size === 0) return;
  studio.host.edit({ objects: objectsOf(studio).filter((_, index) => !gone.has(index)) });
}
