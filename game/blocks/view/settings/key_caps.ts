/** What is printed on the player's keys. A binding names a place, and layouts label it differently. */
import { useLayoutEffect } from "preact/hooks";
import type { KeyPress } from "../../../ui/input/key_names.ts";
import { storedSignal } from "../../../ui/page/stored.ts";
import { keyLabel } from "../../../ui/words/format.ts";
import type { Key } from "./bindings.ts";

/** By `KeyboardEvent.code`. */
type Caps = Record<string, string | undefined>;

/** Only Chromium has it, and only on a secure page. */
interface WithLayoutMap {
  keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

/** These places are labelled alike on every keyboard, whatever they type. */
const FIXED_PLACE = /^(Arrow|Digit|Numpad|Space)/;

/**
 * A player told to press Z presses the key that says Z. Its place gives the layout away (AZERTY,
 * QWERTZ or Dvorak), and so what is printed where a US keyboard has its Z.
 */
const IN_PLACE_OF_Z: Caps = { KeyW: "W", KeyY: "Y", Slash: ";" };

const knownCaps = storedSignal<Caps>("blocks.keyCaps", {});

export function capOf({ code, cap }: Key): string {
  return /^(Arrow|Space)/.test(code) ? keyLabel(code) : knownCaps.value[code] ?? cap;
}

export function keyOf({ code, key }: Pick<KeyPress, "code" | "key">): Key {
  if (code.startsWith("Digit")) return { code, cap: code.slice(-1) };
  // "ß" in capitals would be "SS".
  const printed = key.toUpperCase().length === 1 ? key.toUpperCase() : key;
  return { code, cap: code.startsWith("Numpad") ? `Num ${printed}` : printed };
}

/** What a press tells of the keyboard. With a modifier, a key may type something else. */
export function capsShownBy(press: Partial<KeyPress>): Caps {
  const { code = "", key = "", shiftKey, ctrlKey, altKey, metaKey } = press;
  if (shiftKey || ctrlKey || altKey || metaKey) return {};
  if (!code || FIXED_PLACE.test(code) || key.length !== 1) return {};
  const { cap } = keyOf({ code, key });
  const displaced = cap === "Z" && IN_PLACE_OF_Z[code];
  return { [code]: cap, ...displaced && { KeyZ: displaced } };
}

function learn(caps: Caps): void {
  const known = knownCaps.peek();
  const isNews = Object.entries(caps).some(([code, cap]) => known[code] !== cap);
  if (isNews) knownCaps.value = { ...known, ...caps };
}

/** Asks the browser for the layout, and learns from key presses while the component is shown. */
export function useKeyCaps(): void {
  useLayoutEffect(() => {
    (navigator as WithLayoutMap).keyboard?.getLayoutMap?.().then((layout) => {
      learn(Object.assign({}, ...[...layout].map(([code, key]) => capsShownBy({ code, key }))));
    }, () => {/* A frame on another site's page may not ask, and key presses still tell. */});
    const onKeyDown = (event: KeyboardEvent): void => {
      // What is learnt is stored, so typed text is left out.
      if (!(event.target instanceof HTMLInputElement)) learn(capsShownBy(event));
    };
    addEventListener("keydown", onKeyDown, true);
    return () => removeEventListener("keydown", onKeyDown, true);
  }, []);
}
