/** All that a player can ask for by key or button. It drives the keys, the bar and the help. */
import { Flag, Lightbulb, Shuffle, Undo2, ZoomIn, ZoomOut } from "lucide-preact";
import type { Cell } from "../../../core/level.ts";
import { ZOOM_STEP } from "../../../ui/canvas/viewport.ts";
import { announce } from "../../../ui/controls/notices.tsx";
import type { UiAction } from "../../../ui/input/actions.ts";
import type { PadDirection } from "../../../ui/input/ui_action.ts";
import { cursorOf, dropSelection, jumpCursor, pickAtCursor, stepCursor } from "./cursor.ts";
import type { Play } from "../play.ts";
import { describeRows, describeStanding } from "../audio/speech.ts";

type Zoom = "zoomIn" | "zoomOut";
type Move = "step" | "pick" | "cancel" | "undo" | "hint" | "shuffle" | "giveUp";
type Aid = "partner" | "open" | "readRow" | "readStanding";

const ARROWS: Record<string, Cell> = {
  ArrowLeft: [-1, 0],
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
};

/** These work while a replay is watched, too. */
export function zoomActions({ viewport }: Play): Record<Zoom, UiAction> {
  const shared = {
    repeats: true,
    enabled: () => viewport.zoomable.value,
    help: { keys: "+ −", label: "link.keysZoom" },
  } as const;
  return {
    zoomIn: {
      ...shared,
      label: "link.zoomIn",
      icon: ZoomIn,
      key: ["+", "="],
      run: () => viewport.zoomBy(ZOOM_STEP),
    },
    zoomOut: {
      ...shared,
      label: "link.zoomOut",
      icon: ZoomOut,
      key: "-",
      run: () => viewport.zoomBy(1 / ZOOM_STEP),
    },
  };
}

/** Undo, Hint and Shuffle stay enabled when they would be refused, so that their keys say why. */
export function playActions(play: Play): Record<Move | Aid, UiAction> {
  const { session } = play;
  const { state } = session;
  const enabled = (): boolean => session.phase.value === "running";
  const help = { label: "link.keysHelp" } as const;
  return {
    step: {
      label: "link.keysMove",
      key: Object.keys(ARROWS),
      pad: Object.keys(ARROWS) as PadDirection[],
      padLabel: "gamepad.move",
      repeats: true,
      enabled,
      run: ({ key, shift }) => stepCursor(play, ARROWS[key!], shift),
    },
    pick: {
      label: "link.keysPick",
      key: ["Enter", "Space"],
      pad: "A",
      enabled,
      run: () => pickAtCursor(play),
    },
    cancel: { label: "gamepad.cancel", pad: "B", run: () => dropSelection(play) },
    undo: { label: "link.undo", icon: Undo2, key: "Z", pad: "LB", help, enabled, run: play.undo },
    hint: {
      label: "link.hint",
      icon: Lightbulb,
      key: "H",
      pad: "Y",
      help,
      enabled,
      run: play.hint,
    },
    shuffle: {
      label: "link.shuffle",
      icon: Shuffle,
      key: "S",
      pad: "X",
      help,
      enabled,
      run: play.shuffle,
    },
    giveUp: {
      label: "link.giveUp",
      icon: Flag,
      key: "G",
      pad: "Select",
      help: false,
      enabled: () => enabled() && state.stuck,
      run: () => session.play({ do: "end" }),
    },
    partner: {
      label: "link.keysJump",
      key: "F",
      pad: "RB",
      enabled,
      run: ({ shift }) => jumpCursor(play, "partner", shift),
    },
    open: {
      label: "link.keysJump",
      key: "O",
      pad: "RT",
      enabled,
      run: ({ shift }) => jumpCursor(play, "open", shift),
    },
    readRow: {
      label: "link.keysRead",
      key: "R",
      enabled,
      run: () => announce(describeRows(play.table())[cursorOf(play)[1]]),
    },
    readStanding: {
      label: "link.keysRead",
      key: "I",
      enabled,
      run: () => announce(describeStanding(state)),
    },
  };
}
