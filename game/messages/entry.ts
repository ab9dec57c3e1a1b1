/** A text with `{placeholders}`, or one for each plural form of its `{count}`. */
export type Entry = string | { one: string; other: string };

/** An area's messages in another language. A missing or extra key fails the type check. */
export type Translation<English> = Record<keyof English, Entry>;
