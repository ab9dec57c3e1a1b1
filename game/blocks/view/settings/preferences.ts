/** The player's settings for Blocks, which the browser remembers. */
import type { Signal } from "@preact/signals";
import { storedSignal } from "../../../ui/page/stored.ts";
import { t } from "../../../ui/words/language.ts";
import type { ActionName } from "../../types.ts";
import { type Bindings, DEFAULT_BINDINGS, type Key, ownerOf, twinOf } from "./bindings.ts";
import { capOf } from "./key_caps.ts";

export interface Preferences {
  keys: Bindings;
  /** Milliseconds before a held key repeats, and between repeats. A rate of 0 is at once. */
  delay: number;
  rate: number;
  background: string;
}

export const BACKGROUNDS = {
  night: "#0c1822",
  plum: "#2a1733",
  forest: "#10291f",
  slate: "#34404d",
  paper: "#f1e9d8",
} as const;

export const DEFAULTS: Preferences = {
  keys: DEFAULT_BINDINGS,
  delay: 160,
  rate: 35,
  background: BACKGROUNDS.night,
};

export const preferences: Signal<Preferences> = storedSignal("blocks.settings", DEFAULTS);

export function changePreferences(changes: Partial<Preferences>): void {
  preferences.value = { ...preferences.value, ...changes };
}

/** Where both Shift keys are bound, each is named by its side. So are Control and Alt. */
export function keyName(key: Key): string {
  const cap = capOf(key);
  if (!ownerOf(preferences.value.keys, twinOf(key.code))) return cap;
  return t(key.code.endsWith("Left") ? "blocks.leftKey" : "blocks.rightKey", { key: cap });
}

export function keyNames(move: ActionName): string[] {
  return preferences.value.keys[move].flatMap((key) => key ? keyName(key) : []);
}
