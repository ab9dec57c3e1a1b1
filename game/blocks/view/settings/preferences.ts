/** The player's settings for Blocks, which the browser remembers. */
import type { Signal } from "@preact/signals";
import { t } from "../../../ui/words/language.ts";
import { storedSignal } from "../../../ui/page/stored.ts";
import { type ActionName, ACTIONS } from "../../types.ts";

export interface Key {
  /** The place on the keyboard, which Shift and Caps Lock do not change. */
  code: string;
  /** What is printed there; empty for Space. */
  cap: string;
}

/** Each action has a main key and a second one. */
export type Bindings = Record<ActionName, (Key | null)[]>;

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
  keys: {
    left: [{ code: "ArrowLeft", cap: "←" }, null],
    right: [{ code: "ArrowRight", cap: "→" }, null],
    cw: [{ code: "ArrowUp", cap: "↑" }, { code: "KeyX", cap: "X" }],
    ccw: [{ code: "KeyZ", cap: "Z" }, null],
    soft: [{ code: "ArrowDown", cap: "↓" }, null],
    hard: [{ code: "Space", cap: "" }, null],
    hold: [{ code: "KeyC", cap: "C" }, { code: "ShiftLeft", cap: "Shift" }],
  },
  delay: 160,
  rate: 35,
  background: BACKGROUNDS.night,
};

export const preferences: Signal<Preferences> = storedSignal("blocks.settings", DEFAULTS);

export function changePreferences(changes: Partial<Preferences>): void {
  preferences.value = { ...preferences.value, ...changes };
}

export function actionOfKey(code: string): ActionName | undefined {
  return ACTIONS.find((action) => preferences.value.keys[action].some((key) => key?.code === code));
}

/** Gives a slot a key. A slot that had that key takes this one's old key in exchange. */
export function bindKey(action: ActionName, slot: number, key: Key | null): void {
  const keys = structuredClone(preferences.value.keys);
  const old = keys[action][slot];
  for (const other of ACTIONS) {
    keys[other] = keys[other].map((bound) => key && bound?.code === key.code ? old : bound);
  }
  keys[action][slot] = key;
  changePreferences({ keys });
}

const ARROWS: Record<string, string> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
};

export function keyOf({ code, key }: KeyboardEvent): Key {
  const printed = key.length === 1 ? key.toUpperCase().trim() : key;
  return { code, cap: ARROWS[code] ?? (code.startsWith("Numpad") ? `Num ${printed}` : printed) };
}

export function keyName({ cap }: Key): string {
  return cap || t("blocks.space");
}

export function keyNames(action: ActionName): string[] {
  return preferences.value.keys[action].flatMap((key) => key ? keyName(key) : []);
}
