/** Users' text and data, made short and safe enough to print. */

const SHOWN_CHARACTERS = 40;

/** The first `max` characters, never half of one. */
export function firstCharacters(text: string, max: number): string {
  return text.length <= max ? text : [...text.slice(0, max * 2)].slice(0, max).join("");
}

export function shortened(text: string): string {
  const start = firstCharacters(text, SHOWN_CHARACTERS);
  return start === text ? text : `${start}…`;
}

/** Spells out what could command a terminal or reorder a line, as JSON would. */
export function escapeControls(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, escaped);
}

export function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** JSON on one line, safe to print. */
export function toJson(value: unknown): string {
  return escapeControls(JSON.stringify(value));
}

/** A value as a message quotes it. */
export function shown(value: unknown): string {
  if (typeof value === "string") return toJson(shortened(value));
  return typeof value === "object" ? shortened(toJson(value)) : String(value);
}
