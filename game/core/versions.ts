/** The versions of the file format. `fields.ts` marks what each one added to a schema. */

export const FORMATS = [1, 2] as const;

export type FormatVersion = typeof FORMATS[number];

export const NEWEST_FORMAT: FormatVersion = FORMATS[FORMATS.length - 1];

export function highestFormat(formats: Iterable<FormatVersion>): FormatVersion {
  return Math.max(1, ...formats) as FormatVersion;
}

/**
 * The way to read a field that is marked `since(version)`, from a level or from an object in it.
 * In a level of an earlier format the same key is an unknown one, which may hold anything and must
 * have no effect. A field at its default is absent.
 *
 *     const { hints = 0 } = fieldsSince(2, level, level);
 */
export function fieldsSince<Holder extends object>(
  version: FormatVersion,
  level: { format: FormatVersion },
  holder: Holder,
): Partial<Holder> {
  return level.format >= version ? holder : {};
}
