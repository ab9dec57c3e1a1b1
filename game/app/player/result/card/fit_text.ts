/** Fits text of any script into a width. */

/** The width of some text at a font size. */
export type Measure = (text: string, size: number) => number;

export interface Room {
  width: number;
  /** Pairs of a font size and the most lines at that size, in order of preference. */
  tries: [size: number, lines: number][];
}

/** A line may start at a word or at a Chinese or Japanese character, but not at a closing mark. */
const PIECES =
  /[（「『《“]*(?:[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|[^\s\p{sc=Han}\p{sc=Hira}\p{sc=Kana}（「『《“]+)[，。、！？：；）」』》”]*\s*|\S\s*/gu;
/** A character with its accents, or an emoji with all its parts. */
const CHARACTERS = /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}]|\u200d.)*/gu;

/** Takes the first try that holds all the text. If none does, the last ends in an ellipsis. */
export function fitText(
  text: string,
  { width, tries }: Room,
  measure: Measure,
): { size: number; lines: string[] } {
  const plain = text.replace(/\s+/g, " ").trim();
  for (const [size, most] of tries) {
    const within = (limit: number): string[] => wrap(plain, (it) => measure(it, size) <= limit);
    const lines = within(width);
    if (lines.length > most) continue;
    // Lines of like length read better than a full one and a stray word.
    const even = within(Math.min(width, 1.15 * measure(plain, size) / lines.length));
    const keepsWords = piecesOf(even.join(" ")).length === piecesOf(lines.join(" ")).length;
    return { size, lines: even.length === lines.length && keepsWords ? even : lines };
  }
  const [size, most] = tries.at(-1)!;
  const lines = wrap(plain, (line) => measure(`${line}…`, size) <= width).slice(0, most);
  return { size, lines: [...lines.slice(0, -1), `${lines.at(-1)}…`] };
}

function piecesOf(text: string): string[] {
  return text.match(PIECES) ?? [];
}

function wrap(text: string, fits: (line: string) => boolean): string[] {
  const pieces = piecesOf(text)
    .flatMap((piece) => fits(piece.trimEnd()) ? [piece] : piece.match(CHARACTERS)!);
  const lines = [""];
  for (const piece of pieces) {
    const line = lines.at(-1)!;
    if (line && !fits((line + piece).trimEnd())) lines.push(piece);
    else lines[lines.length - 1] += piece;
  }
  return lines.map((line) => line.trim());
}
