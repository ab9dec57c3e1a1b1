/**
 * How the built-in pictures lie in a site. A picture is known by its place in the lists of names.
 * They are too many to download with the site, so each file is fetched when a search needs it.
 */

export const PICTURES_FOLDER = "pictures/";
export const PICTURES_PER_FILE = 16;

export const PICTURE_LANGUAGES = ["en", "zh", "es"] as const;
export type PictureLanguage = typeof PICTURE_LANGUAGES[number];

export type PictureNames = [name: string, ...keywords: string[]][];

/** Of the `PictureNames` in one language. */
export function namesPath(language: PictureLanguage): string {
  return `names-${language}.json`;
}

/** Of the list of SVG documents that holds a picture. */
export function artPath(picture: number): string {
  return `art-${Math.floor(picture / PICTURES_PER_FILE)}.json`;
}
