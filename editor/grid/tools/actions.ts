/** All that a grid's keys and buttons do. The list of keys is made from it too. */
import { SquareSplitHorizontal, SquareSplitVertical } from "lucide-preact";
import { announce } from "../../../game/ui/controls/notices.tsx";
import type { UiAction } from "../../../game/ui/input/actions.ts";
import { say, t } from "../../../game/ui/words/language.ts";
import { viewportActions } from "../../canvas/viewport.ts";
import type { Grid } from "../model/grid.ts";
import { nameOf } from "../model/paints.ts";
import type { Axis } from "../model/rows.ts";
import {
  buttonPaints,
  choosePaint,
  chooseTool,
  deselect,
  stepPalette,
  toggleMirror,
} from "./choices.ts";
import type { Cursor } from "./cursor.ts";
import { DELETE_KEYS, selectionActions } from "./selection_actions.ts";
import { TOOL_NAMES, TOOLS } from "./tools.ts";

/** By where their buttons are. `paints` is in the order of `buttonPaints`; `others` have none. */
export type GridActions = Record<
  "tools" | "paints" | "mirrors" | "selection" | "others",
  UiAction[]
>;

export const ARROWS: Record<string, [across: number, down: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function gridActions(grid: Grid, cursor: Cursor): GridActions {
  const paintName = (): string => say(nameOf(grid.style, grid.paint.value));
  const mirror = (axis: Axis): Pick<UiAction, "pressed" | "run"> => ({
    pressed: () => grid.mirror.value[axis],
    run: () => toggleMirror(grid, axis),
  });
  return {
    tools: TOOL_NAMES.map((tool) =>
      spoken({
        label: `grid.${tool}`,
        icon: TOOLS[tool].icon,
        key: TOOLS[tool].key,
        pressed: () => grid.tool.value === tool,
        run: () => chooseTool(grid, tool),
      }, () => t(`grid.${tool}`))
    ),
    paints: buttonPaints(grid).map(({ name }, index) =>
      spoken({
        label: name,
        key: String(index + 1),
        help: { label: "grid.keyPaint" },
        pressed: () => grid.paint.value === buttonPaints(grid)[index].mark,
        run: () => choosePaint(grid, buttonPaints(grid)[index].mark),
      }, paintName)
    ),
    mirrors: [
      spoken({
        label: "grid.mirrorAcross",
        icon: SquareSplitHorizontal,
        key: "M",
        ...mirror("across"),
      }),
      spoken({
        label: "grid.mirrorDown",
        icon: SquareSplitVertical,
        key: "Shift+M",
        ...mirror("down"),
      }),
    ],
    selection: selectionActions(grid),
    others: [
      spoken({
        label: "grid.keyPalette",
        key: [",", "."],
        repeats: true,
        run: ({ key }) => stepPalette(grid, key === "." ? 1 : -1),
      }, paintName),
      spoken({
        label: "grid.filled",
        key: "S",
        help: { label: "grid.keyFilled" },
        pressed: () => grid.filled.value,
        run: () => grid.filled.value = !grid.filled.value,
      }),
      ...grid.style.action ? [grid.style.action] : [],
      ...cursorActions(grid, cursor),
      { label: "grid.keyEven", help: { keys: "Shift" } },
      { label: "grid.keyAlt", help: { keys: "Alt" } },
      ...Object.values(viewportActions(grid.viewport)),
    ],
  };
}

/** A screen reader says nothing of a button whose key was pressed, so the outcome is announced. */
function spoken(action: UiAction, outcome?: () => string): UiAction {
  const onOrOff = (): string =>
    t(action.pressed?.() ? "grid.on" : "grid.off", { name: say(action.label) });
  return {
    ...action,
    run(press): void {
      action.run?.(press);
      if (press.key) announce((outcome ?? onOrOff)());
    },
  };
}

function cursorActions(grid: Grid, cursor: Cursor): UiAction[] {
  return [
    {
      label: "grid.keyArrows",
      key: Object.keys(ARROWS),
      repeats: true,
      run: (press) => cursor.step(...ARROWS[press.key!]!, press),
    },
    { label: "grid.keyDrag", help: { keys: "Shift+← ↑ → ↓" } },
    { label: "grid.keyEnter", key: "Enter", run: cursor.press },
    // Without the cursor, Space is held to pan.
    {
      label: "grid.keyEnter",
      key: "Space",
      help: false,
      enabled: () => grid.spot.value?.by === "keys",
      run: cursor.press,
    },
    { label: "grid.keyDelete", key: DELETE_KEYS, help: { keys: "Delete" }, run: cursor.erase },
    {
      label: "grid.keyEscape",
      key: "Escape",
      run: () => cursor.isDrawing() ? cursor.cancel() : deselect(grid),
    },
  ];
}
