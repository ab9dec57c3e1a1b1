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
import { ACTIONS } from "../../types.ts";

/** All that a key can be given to: the moves, and starting the game again. */
export const COMMANDS = [...ACTIONS, "restart"] as const;
export type Command = typeof COMMANDS[number];

interface MoveControls {
  /** The `KeyboardEvent.code` of its main key and its second one, until the player changes them. */
  codes: [string, string?];
  /** On its button of the pad, which otherwise shows the move's name. */
  icon?: LucideIcon;
  /** Stands in for that name. */
  sign?: string;
  gesture?: Label;
}

export const MOVES: Record<Command, MoveControls> = {
  left: { codes: ["ArrowLeft"], icon: ArrowLeft, gesture: "blocks.dragLeft" },
  right: { codes: ["ArrowRight"], icon: ArrowRight, gesture: "blocks.dragRight" },
  cw: { codes: ["ArrowUp", "KeyX"], icon: RotateCw, gesture: "blocks.tap" },
  ccw: { codes: ["KeyZ"], icon: RotateCcw },
  flip: { codes: ["KeyA"], sign: "180°" },
  soft: { codes: ["ArrowDown"], icon: ArrowDown, gesture: "blocks.dragDown" },
  hard: { codes: ["Space"], icon: ArrowDownToLine, gesture: "blocks.flickDown" },
  hold: { codes: ["KeyC", "ShiftLeft"], gesture: "blocks.flickUp" },
  undo: { codes: ["KeyU"], icon: Undo2 },
  restart: { codes: ["KeyR"] },
};
