/** A text with `{placeholders}`, or one for each plural form of its `{count}`. */
export type Entry = string | Plural;

/** The forms go by `Intl.PluralRules`, and `other` stands in for any that is not given. */
type Plural = { one: string; other: string } & Partial<Record<Intl.LDMLPluralRule, string>>;

/** An area's messages in another language. A missing or extra key fails the type check. */
export type Translation<English> = Record<keyof English, Entry>;
