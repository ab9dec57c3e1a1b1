/** The object tools by keyboard alone. */
import { shapeOf } from "../../../game/ricochet/physics/shapes.ts";
import { type Point, type Thing, wrapAim } from "../../../game/ricochet/things/things.ts";
import { moved } from "../../../game/ricochet/physics/trig.ts";
import { COARSE_TURN, FINE_TURN } from "../../../game/ricochet/view/input.ts";
import { VIEWPORT_SHORTCUTS, zoomByKey } from "../../canvas/viewport.ts";
import type { Shortcut } from "../../game_editor.ts";
import { aimOf } from "./aiming.ts";
import {
  chooseTool,
  deleteSelection,
  describe,
  duplicateSelection,
  selectAll,
  selectNeighbour,
  settle,
  transform,
} from "./commands.ts";
import { presetAt } from "./drags.ts";
import { type Preset, PRESET_NAMES } from "../model/presets.ts";
import { GRID } from "../model/snapping.ts";
import {
  addThings,
  middleOfRoom,
  snapToGrid,
  snapToSurfaces,
  type Studio,
} from "../model/studio.ts";
import { isPreset, TOOL_NAMES, TOOLS } from "./tools.ts";
import { keptInRoom, mirrored, resized, shifted, turned } from "../model/transforms.ts";

export const SCENE_SHORTCUTS: Shortcut[] = [
  ...TOOL_NAMES.map((tool) => ({ keys: TOOLS[tool].key, does: TOOLS[tool].does })),
  { keys: "1–9", does: "scene.keyPlace" },
  { keys: "[ ]", does: "scene.keyNeighbour" },
  { keys: "← ↑ → ↓", does: "scene.keyNudge" },
  { keys: "Ctrl+← ↑ → ↓", does: "scene.keyResize" },
  { keys: "R", does: "scene.keyTurn" },
  { keys: "X", does: "grid.flipAcross" },
  { keys: "Ctrl+A", does: "grid.selectAll" },
  { keys: "Ctrl+D", does: "grid.duplicate" },
  { keys: "Delete", does: "grid.delete" },
  { keys: "Escape", does: "scene.keyEscape" },
  { keys: "Shift", does: "scene.keyShift" },
  { keys: "Ctrl", does: "scene.keyFree" },
  { keys: "G", does: "scene.snapGrid" },
  { keys: "F", does: "scene.snapSurfaces" },
  { keys: "S", does: "scene.keySettle" },
  ...VIEWPORT_SHORTCUTS,
];

const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};
const TURN = 15;

/** Gives the function that handles a key and says whether it did. */
export function createKeys(studio: Studio): (event: KeyboardEvent) => boolean {
  // A key that is held down is one undo step.
  let gesture = {};
  return (event) => {
    if (!event.repeat) gesture = {};
    if (zoomByKey(studio.viewport, event)) return true;
    // A drag in progress holds the selection as it was at the press.
    if (studio.draft.peek() || studio.marquee.peek()) return false;
    const way = ARROWS[event.key];
    if (way) return pressArrow(studio, way, event, gesture);
    const command = commandFor(studio, event, gesture);
    command?.();
    return command !== undefined;
  };
}

function commandFor(
  studio: Studio,
  event: KeyboardEvent,
  gesture: object,
): (() => unknown) | undefined {
  const key = event.key.toLowerCase();
  // Some layouts type brackets with AltGr, which reads as Ctrl and Alt.
  if (key.length === 1 && "[]{}".includes(key) && !event.metaKey) {
    return () => selectNeighbour(studio, "]}".includes(key) ? 1 : -1, "{}".includes(key));
  }
  if (event.altKey) return;
  if (event.ctrlKey || event.metaKey) {
    return { a: () => selectAll(studio), d: () => duplicateSelection(studio) }[key];
  }
  const chosen = TOOL_NAMES.find((name) => TOOLS[name].key.toLowerCase() === key) ??
    PRESET_NAMES[Number(key) - 1];
  if (chosen) return () => chooseTool(studio, chosen);
  const tool = studio.tool.peek();
  if (key === "enter" && isPreset(tool)) return () => placeGhost(studio, tool);
  return {
    r: () => transform(studio, (things) => turned(things, event.shiftKey ? -TURN : TURN), gesture),
    x: () => transform(studio, mirrored),
    g: () => snapToGrid.value = !snapToGrid.peek(),
    f: () => snapToSurfaces.value = !snapToSurfaces.peek(),
    s: () => settle(studio),
    delete: () => deleteSelection(studio),
    backspace: () => deleteSelection(studio),
    escape(): void {
      chooseTool(studio, "select");
      studio.selection.value = [];
      studio.aim.value = undefined;
    },
  }[key];
}

function pressArrow(studio: Studio, way: Point, event: KeyboardEvent, gesture: object): boolean {
  const tool = studio.tool.peek();
  if (tool === "aim") {
    const turn = way.y * FINE_TURN - way.x * COARSE_TURN;
    studio.aim.value = wrapAim(aimOf(studio) + (event.shiftKey ? turn / 10 : turn));
    return true;
  }
  const by = moved({ x: 0, y: 0 }, way, event.altKey ? 0.01 : event.shiftKey ? 1 : GRID);
  const change = (things: Thing[]): Thing[] =>
    event.ctrlKey || event.metaKey ? things.map((thing) => grown(thing, by)) : shifted(things, by);
  if (!isPreset(tool)) {
    transform(studio, change, gesture);
    return studio.selection.peek().length > 0;
  }
  const ghosts = keptInRoom(change([ghostOf(studio, tool)]), studio.host.level.peek().size);
  [studio.ghost.value] = ghosts;
  describe(studio, ghosts);
  return true;
}

/** Larger to the right and upward, so that its foot stays where it is. */
function grown(thing: Thing, by: Point): Thing {
  const { halfW, halfH } = shapeOf(thing);
  const [x, y] = thing.type === "ball" ? [by.x + by.y, by.x + by.y] : [by.x, by.y];
  return resized(thing, { x: 1, y: 1 }, halfW * 2 + x, halfH * 2 + y);
}

function ghostOf(studio: Studio, preset: Preset): Thing {
  return studio.ghost.peek() ?? presetAt(studio, preset, middleOfRoom(studio));
}

function placeGhost(studio: Studio, preset: Preset): void {
  const ghost = studio.ghost.value = ghostOf(studio, preset);
  addThings(studio, [{ ...ghost }]);
  describe(studio, [ghost]);
}
