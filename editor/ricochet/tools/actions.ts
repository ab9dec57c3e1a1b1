/** All that the workspace's keys and buttons do. The list under `?` is made from it too. */
import type { Signal } from "@preact/signals";
import {
  ArrowDownToLine,
  CaretsToAxisDashedVertical as FlipAcross,
  ClipboardPaste,
  Copy,
  CopyPlus,
  Crosshair,
  Eraser,
  Grid3x3,
  Magnet,
  MousePointer2,
  SquareDashed,
  SquarePlus,
  Trash2,
} from "lucide-preact";
import { announce } from "../../../game/ui/controls/notices.tsx";
import { t } from "../../../game/ui/words/language.ts";
import type { Press, UiAction } from "../../../game/ui/input/actions.ts";
import { copyByButton } from "../../canvas/selection_bar.tsx";
import { viewportActions } from "../../canvas/viewport.ts";
import { copyThings, lastCopied } from "../model/clipboard.ts";
import { removeThings } from "../model/edits.ts";
import { PRESETS } from "../model/presets.ts";
import {
  objectsOf,
  snapToGrid,
  snapToSurfaces,
  type Tool,
  type Workbench,
} from "../model/workbench.ts";
import { ARROWS, placeGhost, pressArrow } from "./arrows.ts";
import {
  addCopies,
  chooseTool,
  mirrorSelection,
  select,
  selectionToCopy,
  selectNeighbour,
  settle,
  turnSelection,
} from "./commands.ts";

/** Grouped by where their buttons are. `presets` is in the order of `PRESETS`. */
export type RoomActions = Record<
  "tools" | "presets" | "arrange" | "snapping" | "selection" | "keys",
  UiAction[]
>;

const TURN = 15;

export function roomActions(bench: Workbench): RoomActions {
  const { selection } = bench;
  const enabled = (): boolean => selection.value.length > 0;
  const choosing = (tool: Tool): Pick<UiAction, "pressed" | "run"> => ({
    pressed: () => bench.tool.value === tool,
    run: () => chooseTool(bench, tool),
  });
  const switching = (on: Signal<boolean>): Pick<UiAction, "pressed" | "run"> => ({
    pressed: () => on.value,
    run: () => on.value = !on.peek(),
  });
  const idle = (...actions: UiAction[]): UiAction[] =>
    actions.map((action) => unlessDragging(bench, action));

  const tools = idle(
    { label: "grid.select", icon: MousePointer2, key: "V", ...choosing("select") },
    {
      label: "room.erase",
      icon: Eraser,
      key: "E",
      help: { label: "room.keyErase" },
      ...choosing("erase"),
    },
    {
      label: "room.aim",
      icon: Crosshair,
      key: "A",
      help: { label: "room.keyAim" },
      ...choosing("aim"),
    },
  );
  const help = { keys: "1–9", label: "room.keyPlace" } as const;
  const presets = idle(
    ...PRESETS.map((preset) => ({
      label: preset.name,
      key: preset.key,
      help: /\d/.test(preset.key ?? "") ? help : undefined,
      ...choosing(preset),
    })),
  );
  const arrange = idle({
    label: "room.settle",
    icon: ArrowDownToLine,
    key: "S",
    help: { label: "room.keySettle" },
    run: () => settle(bench),
  });
  const snapping = idle(
    { label: "room.snapGrid", icon: Grid3x3, key: "G", ...switching(snapToGrid) },
    { label: "room.snapSurfaces", icon: Magnet, key: "F", ...switching(snapToSurfaces) },
  );
  const [adding, all, mirror, duplicate, remove] = idle(
    { label: "room.addToSelection", icon: SquarePlus, ...switching(bench.adding) },
    {
      label: "grid.selectAll",
      icon: SquareDashed,
      key: "Ctrl+A",
      run: () => select(bench, objectsOf(bench)),
    },
    {
      label: "grid.flipAcross",
      icon: FlipAcross,
      key: "X",
      enabled,
      run: () => mirrorSelection(bench),
    },
    {
      label: "grid.duplicate",
      icon: CopyPlus,
      key: "Ctrl+D",
      enabled,
      run: () => addCopies(bench, selectionToCopy(bench)),
    },
    {
      label: "grid.delete",
      icon: Trash2,
      key: ["Delete", "Backspace"],
      enabled,
      run: () => removeThings(bench, selection.peek()),
    },
  );
  // These two stay out of `keys`, since their keys must reach the browser's own clipboard.
  const clipboard = idle(
    {
      label: "grid.copy",
      icon: Copy,
      key: "Ctrl+C",
      enabled,
      run: () => copyByButton(copyThings(selectionToCopy(bench)), "room.copied"),
    },
    {
      label: "grid.paste",
      icon: ClipboardPaste,
      key: "Ctrl+V",
      enabled: () => lastCopied.value.length > 0,
      run: () => addCopies(bench, lastCopied.peek()),
    },
  );
  return {
    tools,
    presets,
    arrange,
    snapping,
    selection: [adding, all, mirror, duplicate, ...clipboard, remove],
    keys: [
      ...[
        tools,
        presets,
        idle(...keysWithoutButtons(bench)),
        [all, mirror, duplicate, remove],
        snapping,
        arrange,
      ].flat(),
      ...Object.values(viewportActions(bench.viewport)),
    ],
  };
}

function chooseNextPiece(bench: Workbench): void {
  const pieces = PRESETS.filter(({ group }) => group === "pieces");
  const next =
    pieces[(pieces.findIndex((piece) => piece === bench.tool.peek()) + 1) % pieces.length];
  chooseTool(bench, next);
  announce(t(next.name));
}

function unlessDragging(bench: Workbench, action: UiAction): UiAction {
  const { run } = action;
  return run ? { ...action, run: (press) => bench.drag || run(press) } : action;
}

function keysWithoutButtons(bench: Workbench): UiAction[] {
  // A key that is held down is one undo step.
  let gesture = {};
  const gestureOf = ({ repeat }: Press): object => gesture = repeat ? gesture : {};
  const arrows = (...modifiers: string[]): Omit<UiAction, "label"> => ({
    key: modifiers.flatMap((held) => Object.keys(ARROWS).map((arrow) => held + arrow)),
    help: { keys: `${modifiers[0]}← ↑ → ↓` },
    repeats: true,
    run: (press) => pressArrow(bench, press, gestureOf(press)),
  });
  return [
    {
      label: "room.place",
      key: "Enter",
      help: false,
      enabled: () => typeof bench.tool.value !== "string",
      run: () => placeGhost(bench),
    },
    {
      label: "room.keyNeighbour",
      key: ["[", "]", "{", "}"],
      help: { keys: "[ ]" },
      repeats: true,
      run: ({ key = "" }) =>
        selectNeighbour(bench, "]}".includes(key) ? 1 : -1, "{}".includes(key)),
    },
    { label: "room.keyNudge", ...arrows("", "Alt+") },
    { label: "room.keyResize", ...arrows("Ctrl+", "Ctrl+Shift+", "Ctrl+Alt+") },
    {
      label: "room.keyTurn",
      key: "R",
      repeats: true,
      run: (press) => turnSelection(bench, press.shift ? -TURN : TURN, gestureOf(press)),
    },
    { label: "room.keyPiece", key: "P", run: () => chooseNextPiece(bench) },
    {
      label: "room.keyEscape",
      key: "Escape",
      run(): void {
        select(bench, []);
        bench.aim.value = undefined;
      },
    },
    { label: "room.keyShift", help: { keys: "Shift" } },
    { label: "room.keyFree", help: { keys: "Ctrl" } },
  ];
}
