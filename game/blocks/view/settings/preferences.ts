/** The player's settings for Blocks, which the browser remembers. */
import { computed, type ReadonlySignal } from "@preact/signals";
import { storedSignal } from "../../../ui/page/stored.ts";
import { t } from "../../../ui/words/language.ts";
import type { Kind } from "../../field/pieces.ts";
import type { Command } from "../input/moves.ts";
import {
  type Bindings,
  completed,
  DEFAULT_BINDINGS,
  type Key,
  ownerOf,
  twinOf,
} from "./bindings.ts";
import { capOf } from "./key_caps.ts";

export interface Preferences {
  keys: Bindings;
  /** Milliseconds before a held key repeats, and between repeats. A rate of 0 is at once. */
  delay: number;
  rate: number;
  /** Milliseconds for each row of a soft drop. 0 goes to the floor at once. */
  softRate: number;
  background: string;
  /** The pieces whose colours the player has changed. */
  colours: Partial<Record<Kind, string>>;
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
  softRate: 35,
  background: BACKGROUNDS.night,
  colours: {},
};

const stored = storedSignal<Partial<Preferences>>("blocks.settings", DEFAULTS);

/** What an earlier release stored lacks some settings. Its soft drop went at the rate of a slide. */
export const preferences: ReadonlySignal<Preferences> = computed(() => {
  const { keys = {}, rate = DEFAULTS.rate } = stored.value;
  return { ...DEFAULTS, softRate: rate, ...stored.value, keys: completed(keys) };
});

export function changePreferences(changes: Partial<Preferences>): void {
  stored.value = { ...preferences.value, ...changes };
}

/** Where both Shift keys are bound, each is named by its side. So are Control and Alt. */
export function keyName(key: Key): string {
  const cap = capOf(key);
  if (!ownerOf(preferences.value.keys, twinOf(key.code))) return cap;
  return t(key.code.endsWith("Left") ? "blocks.leftKey" : "blocks.rightKey", { key: cap });
}

export function keyNames(move: Command): string[] {
  return preferences.value.keys[move].flatMap((key) => key ? keyName(key) : []);
}
