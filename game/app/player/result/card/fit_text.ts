/** Chooses the size and the lines at which a text fits a width. */
import { cutWords, wordsOf, wrap } from "../../../../core/word_wrap.ts";

export interface Room {
  width: number;
  /** Pairs of a font size and the most lines at that size, in order of preference. */
  tries: [size: number, lines: number][];
}

/** Takes the first try that holds all the text. If none does, the last ends in an ellipsis. */
export function fitText(
  text: string,
  { width, tries }: Room,
  widthAt: (text: string, size: number) => number,
): { size: number; lines: string[] } {
  function linesAt(size: number, room: number, aim = room): string[] {
    const measure = (part: string): number => widthAt(part, size);
    return wrap(cutWords(wordsOf(text), room, measure), Math.min(room, aim), measure);
  }

  for (const [size, most] of tries) {
    const lines = linesAt(size, width);
    if (lines.length > most) continue;
    // Lines of like length read better than a full one and a stray word.
    const even = linesAt(size, width, 1.15 * widthAt(lines.join(" "), size) / lines.length);
    return { size, lines: even.length === lines.length ? even : lines };
  }
  const [size, most] = tries.at(-1)!;
  const lines = linesAt(size, width - widthAt("…", size)).slice(0, most);
  return { size, lines: [...lines.slice(0, -1), `${lines.at(-1)}…`] };
}
