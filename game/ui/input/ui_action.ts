import type { LucideIcon } from "lucide-preact";
import type { Message } from "../../core/message.ts";
import type { Label } from "../../messages/catalogue.ts";

/** Something that a user can ask for by a key or a button. */
export interface UiAction {
  label: Label | Message;
  icon?: LucideIcon;
  /**
   * As `key_names.ts` writes them: `H`, `Shift+M`, `Ctrl+Alt+Shift+Z`, `1`, `+`, `Space`, `Escape`,
   * `ArrowLeft`. A button shows the first. `H` also answers to `Shift+H`, unless that is taken.
   */
  key?: string | readonly string[];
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

/** How an action was asked for. A button gives no `key`, and all else false. */
export interface Press {
  /** Without its modifiers. */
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
