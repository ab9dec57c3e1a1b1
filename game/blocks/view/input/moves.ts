/** How each move is asked for. The keys, the pad, the settings and the help all read this table. */
import {
  ArrowDown,
  ArrowDownToLine,
  ArrowLeft,
  ArrowRight,
  type LucideIcon,
  RotateCcw,
  RotateCw,
  Undo2,
} from "lucide-preact";
import type { Label } from "../../../messages/catalogue.ts";
import type { PadButton } from "../../../ui/input/ui_action.ts";
import { ACTIONS } from "../../types.ts";

/** All that a key can be given to: the moves, and starting the game again. */
export const COMMANDS = [...ACTIONS, "restart"] as const;
export type Command = typeof COMMANDS[number];

interface MoveControls {
  /** The `KeyboardEvent.code` of its main key and its second one, until the player changes them. */
  codes: [string, string?];
  gamepad: PadButton | PadButton[];
  /** On its button of the pad, which otherwise shows the move's name. */
  icon?: LucideIcon;
  /** Stands in for that name. */
  sign?: string;
  gesture?: Label;
}

export const MOVES: Record<Command, MoveControls> = {
  left: { codes: ["ArrowLeft"], gamepad: "ArrowLeft", icon: ArrowLeft, gesture: "blocks.dragLeft" },
  right: {
    codes: ["ArrowRight"],
    gamepad: "ArrowRight",
    icon: ArrowRight,
    gesture: "blocks.dragRight",
  },
  cw: { codes: ["ArrowUp", "KeyX"], gamepad: "A", icon: RotateCw, gesture: "blocks.tap" },
  ccw: { codes: ["KeyZ"], gamepad: "B", icon: RotateCcw },
  flip: { codes: ["KeyA"], gamepad: "X", sign: "180°" },
  soft: { codes: ["ArrowDown"], gamepad: "ArrowDown", icon: ArrowDown, gesture: "blocks.dragDown" },
  hard: {
    codes: ["Space"],
    gamepad: ["ArrowUp", "Y"],
    icon: ArrowDownToLine,
    gesture: "blocks.flickDown",
  },
  hold: { codes: ["KeyC", "ShiftLeft"], gamepad: ["LB", "RB"], gesture: "blocks.flickUp" },
  undo: { codes: ["KeyU"], gamepad: "LT", icon: Undo2 },
  restart: { codes: ["KeyR"], gamepad: "Select" },
};
