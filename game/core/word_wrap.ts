/** Breaks text of any script into lines. It needs no canvas: the caller says how wide a text is. */

/** Gives the width of a text, in the unit of the `width` that it is held to. */
export type Measure = (text: string) => number;

/** Scripts that put no spaces between words, and emoji. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{Extended_Pictographic}\p{RI}、。，；：]/u;
const STARTS_NO_LINE = /^[\s\p{Pe}\p{Pf}\p{Pd}.,:;!?%、。，；：！？…ー]/u;
const ENDS_NO_LINE = /[\p{Ps}\p{Pi}¿¡]$/u;
const ENDS_A_WORD = /( |\p{L}[-/])$/u;
/** A flag, or a character with its accents, its skin tone and all that is joined to it. */
const CHARACTER = /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d.)*/gsu;

const segmenters = new Map<string, Intl.Segmenter>();

/** Firefox before 125 has no `Intl.Segmenter`. Its words are then single characters. */
function segments(text: string, granularity: "grapheme" | "word"): string[] {
  if (!Intl.Segmenter) return text.match(CHARACTER) ?? [];
  const segmenter = segmenters.get(granularity) ?? new Intl.Segmenter("en", { granularity });
  segmenters.set(granularity, segmenter);
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** What a reader takes for single characters. */
export function charactersOf(text: string): string[] {
  return segments(text, "grapheme");
}

/** The parts of a text that a line may end after, each with the space that follows it. */
export function wordsOf(text: string): string[] {
  const words: string[] = [];
  let last = "";
  for (const next of segments(text.normalize("NFC").replace(/[^\S\u00a0]+/g, " ").trim(), "word")) {
    const word = words.at(-1);
    const mayBreak = word === undefined || ENDS_A_WORD.test(word) && !/^[ :;!?»]/.test(next) ||
      UNSPACED.test(last + next) && !STARTS_NO_LINE.test(next) && !ENDS_NO_LINE.test(word);
    if (mayBreak) words.push(next);
    else words[words.length - 1] += next;
    last = next;
  }
  return words;
}

/** Cuts each word that is wider than `width` into even parts, with a hyphen between letters. */
export function cutWords(words: string[], width: number, measure: Measure): string[] {
  return words.flatMap((word) => {
    if (measure(word.trim()) <= width) return [word];
    const characters = charactersOf(word.trim());
    let parts = [word.trim()];
    for (let count = 2; count <= characters.length; count++) {
      parts = evenParts(characters, count);
      if (parts.every((part) => measure(part) <= width)) break;
    }
    return parts.map((part) => `${part}\n`);
  });
}

function evenParts(characters: string[], count: number): string[] {
  const startOf = (part: number): number => Math.ceil(part * characters.length / count);
  return Array.from({ length: count }, (_, part) => {
    const end = startOf(part + 1);
    const isInWord = /^\p{LC}\p{Ll}$/u.test(characters.slice(end - 1, end + 1).join(""));
    return characters.slice(startOf(part), end).join("") + (isInWord ? "-" : "");
  });
}

/** As many words on each line as fit. A word wider than `width` has a line to itself. */
export function wrap(words: string[], width: number, measure: Measure): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const line = lines.at(-1);
    const fits = line !== undefined && !line.endsWith("\n") &&
      measure((line + word).trim()) <= width;
    if (fits) lines[lines.length - 1] += word;
    else lines.push(word);
  }
  return lines.map((line) => line.trim());
}
