/** The keys of a grid workspace, and their list. */
import type { Label } from "../../../game/messages/catalogue.ts";
import { say, t } from "../../../game/ui/words/language.ts";
import { announce } from "../../../game/ui/controls/notices.tsx";
import { VIEWPORT_SHORTCUTS, zoomByKey } from "../../canvas/viewport.ts";
import type { Shortcut } from "../../game_editor.ts";
import {
  buttonPaints,
  choosePaint,
  chooseTool,
  deselect,
  stepPalette,
  toggleMirror,
} from "./choices.ts";
import type { Cursor } from "./cursor.ts";
import { type Grid, nameOf } from "../model/grid.ts";
import {
  deleteSelection,
  duplicateSelection,
  flipSelection,
  selectAll,
} from "./selection_commands.ts";
import { TOOL_NAMES, TOOLS } from "./tools.ts";

export const GRID_SHORTCUTS: Shortcut[] = [
  ...TOOL_NAMES.map((tool) => ({ keys: TOOLS[tool].key, does: TOOLS[tool].name })),
  { keys: "1 2 3 …", does: "grid.keyPaint" },
  { keys: ", .", does: "grid.keyPalette" },
  { keys: "S", does: "grid.keyFilled" },
  { keys: "M", does: "grid.mirrorAcross" },
  { keys: "Shift+M", does: "grid.mirrorDown" },
  { keys: "← ↑ → ↓", does: "grid.keyArrows" },
  { keys: "Enter", does: "grid.keyEnter" },
  { keys: "Shift+← ↑ → ↓", does: "grid.keyDrag" },
  { keys: "Shift", does: "grid.keyEven" },
  { keys: "Alt", does: "grid.keyAlt" },
  { keys: "Ctrl+A", does: "grid.selectAll" },
  { keys: "Ctrl+D", does: "grid.duplicate" },
  { keys: "X", does: "grid.flipAcross" },
  { keys: "Y", does: "grid.flipDown" },
  { keys: "Delete", does: "grid.keyDelete" },
  { keys: "Esc", does: "grid.keyEscape" },
  ...VIEWPORT_SHORTCUTS,
];

export const ARROWS: Record<string, [across: number, down: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Returns whether the key was used. */
export function handleKey(grid: Grid, cursor: Cursor, event: KeyboardEvent): boolean {
  if (zoomByKey(grid.viewport, event)) return true;
  if (event.altKey) return false;
  if (event.ctrlKey || event.metaKey) return commandKey(grid, event);
  return cursorKey(grid, cursor, event) || choiceKey(grid, event);
}

function commandKey(grid: Grid, { key, shiftKey }: KeyboardEvent): boolean {
  const command = { a: selectAll, d: duplicateSelection }[key.toLowerCase()];
  if (!command || shiftKey) return false;
  command(grid);
  return true;
}

function cursorKey(grid: Grid, cursor: Cursor, { key, shiftKey, repeat }: KeyboardEvent): boolean {
  const arrow = ARROWS[key];
  if (arrow) cursor.step(...arrow, shiftKey);
  else if (key === "Enter" || key === " ") {
    // Without the cursor, Space is held to pan.
    if (!repeat && (key === "Enter" || grid.spot.value?.by === "keys")) cursor.press();
  } else if (key === "Delete" || key === "Backspace") {
    if (grid.selection.value) deleteSelection(grid);
    else cursor.erase();
  } else if (key === "Escape") {
    if (cursor.cancel()) return true;
    if (!grid.selection.value) return false;
    deselect(grid);
  } else return false;
  return true;
}

/** Whoever presses a key is not on its button, so the outcome is announced. */
function choiceKey(grid: Grid, event: KeyboardEvent): boolean {
  const key = event.key.toUpperCase();
  const tool = TOOL_NAMES.find((name) => TOOLS[name].key === key);
  const paint = buttonPaints(grid).find((_, index) => key === String(index + 1));
  if (tool) {
    chooseTool(grid, tool);
    announce(t(TOOLS[tool].name));
  } else if (paint || key === "," || key === ".") {
    if (paint) choosePaint(grid, paint.mark);
    else stepPalette(grid, key === "." ? 1 : -1);
    announce(say(nameOf(grid.style, grid.paint.value)));
  } else if (key === "S") {
    announceSwitch("grid.filled", grid.filled.value = !grid.filled.value);
  } else if (key === "M") {
    const axis = event.shiftKey ? "down" : "across";
    toggleMirror(grid, axis);
    announceSwitch(
      event.shiftKey ? "grid.mirrorDown" : "grid.mirrorAcross",
      grid.mirror.value[axis],
    );
  } else if (key === "X" || key === "Y") {
    flipSelection(grid, key === "X" ? "across" : "down");
  } else return false;
  return true;
}

function announceSwitch(key: Label, on: boolean): void {
  announce(t(on ? "grid.on" : "grid.off", { name: { key } }));
}
