/** Finding built-in pictures by their names and keywords. */
import type { PictureLanguage, PictureNames } from "../../../game/ui/page/picture_files.ts";

export interface Vocabulary {
  language: PictureLanguage;
  names: PictureNames;
}

export interface Found {
  picture: number;
  /** In the language that it was found in. */
  name: string;
}

const HAN = /\p{sc=Han}/u;
const ARTICLE = /^(the|an?|el|la|los|las|una?) /;

/** The languages that a text could be in, with the page's own first. */
export function languagesOf(text: string, page: PictureLanguage): PictureLanguage[] {
  if (HAN.test(text)) return ["zh"];
  return page === "es" ? ["es", "en"] : ["en", "es"];
}

/** Best first. Case and accents do not count, and the last word may be unfinished. */
export function search(vocabularies: Vocabulary[], query: string): Found[] {
  const wanted = folded(query).replace(ARTICLE, "");
  if (!wanted) return [];
  const ranked = vocabularies.flatMap(({ names }) =>
    foldedNames(names).flatMap((terms, picture) => {
      const rank = rankOf(terms, wanted);
      return rank < 0 ? [] : [{ picture, name: names[picture][0], rank }];
    })
  ).sort((a, b) => a.rank - b.rank);
  const best = new Map<number, Found>();
  for (const { picture, name } of ranked) {
    if (!best.has(picture)) best.set(picture, { picture, name });
  }
  return [...best.values()];
}

/** Under 0 for no match. */
function rankOf([name, ...keywords]: string[], wanted: string): number {
  const has = (term: string, word: string): boolean =>
    HAN.test(word) ? term.includes(word) : ` ${term}`.includes(` ${word}`);
  const isKeyword = keywords.includes(wanted);
  const isInName = has(`${name} `, HAN.test(wanted) ? wanted : `${wanted} `);
  return [
    name === wanted,
    isInName && isKeyword,
    isInName,
    isKeyword,
    has(name, wanted),
    wanted.split(" ").every((word) => [name, ...keywords].some((term) => has(term, word))),
  ].indexOf(true);
}

/**
 * The picture of a word, if there is one: that of the same name, or else of a name that only
 * narrows the word, as "red apple" and "manzana roja" do. Here accents count.
 */
export function pictureOfWord(vocabularies: Vocabulary[], text: string): Found | undefined {
  const word = text.normalize("NFC").trim().toLowerCase().replace(ARTICLE, "");
  if (!isWord(word)) return;
  const first = (matches: (entry: string[], language: PictureLanguage) => boolean): Found[] =>
    vocabularies.flatMap(({ language, names }) => {
      const picture = names.findIndex((entry) => matches(entry, language));
      return picture < 0 ? [] : [{ picture, name: names[picture][0] }];
    });
  return first(([name]) => name.toLowerCase() === word)[0] ??
    first((entry, language) => entry.includes(word) && narrows(entry[0], word, language))[0];
}

/** Not a number, a sum or a single letter. */
export function isWord(text: string): boolean {
  return HAN.test(text) || /\p{sc=Latin}{2}/u.test(text);
}

function narrows(name: string, word: string, language: PictureLanguage): boolean {
  if (language === "zh") return word.length > 1 && name.slice(1) === word;
  const words = name.split(" ");
  return words.length === 2 && words[language === "es" ? 0 : 1] === word;
}

function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace(/[\s:,-]+/g, " ")
    .trim();
}

const foldings = new WeakMap<PictureNames, string[][]>();

function foldedNames(names: PictureNames): string[][] {
  if (!foldings.has(names)) foldings.set(names, names.map((terms) => terms.map(folded)));
  return foldings.get(names)!;
}
