import type { LucideIcon } from "lucide-preact";
import type { Message } from "../../core/message.ts";
import type { Label } from "../../messages/catalogue.ts";

/** Something that a user can ask for by a key, a button or a gamepad. */
export interface UiAction {
  label: Label | Message;
  icon?: LucideIcon;
  /**
   * As `key_names.ts` writes them: `H`, `Shift+M`, `Ctrl+Alt+Shift+Z`, `1`, `+`, `Space`, `Escape`,
   * `ArrowLeft`. A button shows the first. `H` also answers to `Shift+H`, unless that is taken.
   */
  key?: string | readonly string[];
  /** Its buttons on a gamepad. A button on the screen shows the first. */
  pad?: PadButton | readonly PadButton[];
  /** How the list of the pad's buttons words it, where `label` will not do. */
  padLabel?: Label;
  /** Whether its arrow counts only on the d-pad, and only if no other arrow is down with it. */
  straight?: boolean;
  /** Takes the pad's left stick, which otherwise presses the arrows. Called for every frame of tilt. */
  steer?(tilt: Tilt, seconds: number, shift: boolean): void;
  /** Hears that the pad's button which ran it has been let go. */
  release?(button: PadButton): void;
  /** Absent where the browser or the pointer does the work, and the key is only to be listed. */
  run?(press: Press): unknown;
  /** While false, the button is disabled and the key goes to the next action that has it. */
  enabled?(): boolean;
  /** Makes its button a switch or a tool. */
  pressed?(): boolean;
  /** Whether a held key runs it again and again, and a double click twice. */
  repeats?: boolean;
  /** Whether its key works in fields and dialogs too, as Ctrl+S does. */
  anywhere?: boolean;
  /** How the list of keys shows it, where `key` and `label` will not do. `false` leaves it out. */
  help?: false | { keys?: string; label?: Label | Message };
}

/** Named like the keys, so that one `run` serves both. */
export type PadDirection = `Arrow${"Left" | "Right" | "Up" | "Down"}`;
/** As on an Xbox pad. While `LT` is held, it stands for Shift. */
export type PadButton =
  | PadDirection
  | "A"
  | "B"
  | "X"
  | "Y"
  | `${"L" | "R"}${"B" | "T"}`
  | "Select"
  | "Start";

/** Of a stick: right and down are positive, as on the screen. */
export interface Tilt {
  x: number;
  y: number;
}

/** How an action was asked for. A button gives no `key`, and all else false. */
export interface Press {
  /** Without its modifiers. From a gamepad, its `PadButton`. */
  key?: string;
  shift: boolean;
  alt: boolean;
  ctrl: boolean;
  /** Whether the key is being held down. */
  repeat: boolean;
}

export type Actions = readonly UiAction[] | Record<string, UiAction>;

/** A board is offered a key before the frame round it is. */
export type Layer = "board" | "frame";

export interface ActionTable {
  layer: Layer;
  actions(): UiAction[];
}
