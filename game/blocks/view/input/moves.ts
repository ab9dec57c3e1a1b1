/** How each move is asked for. The keys, the pad, the settings and the help all read this table. */
import {
  ArrowDown,
  ArrowDownToLine,
  ArrowLeft,
  ArrowRight,
  type LucideIcon,
  RotateCcw,
  RotateCw,
} from "lucide-preact";
import type { Label } from "../../../messages/catalogue.ts";
import type { ActionName } from "../../types.ts";

interface MoveControls {
  /** The `KeyboardEvent.code` of its main key and its second one, until the player changes them. */
  codes: [string, string?];
  /** On its button of the pad, which otherwise shows the move's name. */
  icon?: LucideIcon;
  gesture?: Label;
}

export const MOVES: Record<ActionName, MoveControls> = {
  left: { codes: ["ArrowLeft"], icon: ArrowLeft, gesture: "blocks.dragLeft" },
  right: { codes: ["ArrowRight"], icon: ArrowRight, gesture: "blocks.dragRight" },
  cw: { codes: ["ArrowUp", "KeyX"], icon: RotateCw, gesture: "blocks.tap" },
  ccw: { codes: ["KeyZ"], icon: RotateCcw },
  soft: { codes: ["ArrowDown"], icon: ArrowDown, gesture: "blocks.dragDown" },
  hard: { codes: ["Space"], icon: ArrowDownToLine, gesture: "blocks.flickDown" },
  hold: { codes: ["KeyC", "ShiftLeft"], gesture: "blocks.flickUp" },
};
