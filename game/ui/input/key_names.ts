/**
 * Names a key press the way that shortcuts are written, as in `Z`, `Ctrl+Shift+Z`, `?` or `Space`.
 * It goes by the character where the keyboard's layout types a Latin one, and by the key's place
 * where it does not, so that shortcuts work on Russian, Greek and AZERTY keyboards too.
 */

export type KeyPress = Pick<
  KeyboardEvent,
  "key" | "code" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey"
>;

/** What a US keyboard types at each place, without Shift and with it. */
const US_SYMBOLS: Record<string, string | undefined> = {
  Minus: "-_",
  Equal: "=+",
  BracketLeft: "[{",
  BracketRight: "]}",
  Comma: ",<",
  Period: ".>",
  Slash: "/?",
};

/** The shortcuts that a press can mean, the likeliest first. `Ctrl` stands for ⌘ too. */
export function shortcutsOf(press: KeyPress): string[] {
  // A browser that fills in a form sends key events with neither.
  const { key = "", code = "", altKey, shiftKey } = press;
  const ctrl = press.ctrlKey || press.metaKey ? "Ctrl+" : "";
  const withModifiers = (name: string): string[] => {
    const exact = `${ctrl}${altKey ? "Alt+" : ""}${shiftKey ? "Shift+" : ""}${name}`;
    // Shift may be down for another reason, such as to hold a piece.
    return shiftKey && !ctrl && !altKey ? [exact, name] : [exact];
  };
  // Shift, and AltGr (which reads as Ctrl and Alt), are part of how a symbol is typed.
  const symbol = (name: string): string[] => [(altKey && !press.metaKey ? "" : ctrl) + name];

  if (key === " ") return withModifiers("Space");
  if (/^[a-z]$/i.test(key)) return withModifiers(key.toUpperCase());
  if (/^\d$/.test(key)) return [`${ctrl}${altKey ? "Alt+" : ""}${key}`];
  if (/^[A-Z]\w+$/.test(key) && !/^(Dead|Process|Unidentified)$/.test(key)) {
    return withModifiers(key);
  }
  const typed = /^[!-~]$/.test(key) ? symbol(key) : [];
  // AZERTY types symbols on the row of digits.
  if (/^Digit/.test(code)) return shiftKey || altKey ? typed : [ctrl + code.at(-1), ...typed];
  if (typed.length > 0) return typed;
  if (/^Key/.test(code)) return withModifiers(code.at(-1)!);
  const inPlace = US_SYMBOLS[code]?.[Number(shiftKey)];
  return inPlace ? symbol(inPlace) : [];
}
