/** Chooses the size and the lines of a face's text on a tile. */
import type { Size } from "../../../ui/canvas/stage.ts";
import { LINE_HEIGHT, WORD_PIXELS } from "../../word_fit.ts";
import { charactersOf, cutWords, type Measure, wordsOf, wrap } from "../../../core/word_wrap.ts";

export interface Lettering {
  pixels: number;
  lines: string[];
}

/** A typeface may be wider than the tiles were sized for. It is narrowed by this much at most. */
const MOST_SQUEEZE = 1.4;
const STEP = 0.94;

/**
 * The largest lettering that fits `room`. Words are narrowed, and then cut, before they go under
 * 14 px, which happens only on a tile that is too small for them, as on a level's card.
 */
export function letteringFor(text: string, room: Size, measure: Measure): Lettering {
  const words = wordsOf(text);
  function attempt(pixels: number, squeeze = 1, cut = false): Lettering | undefined {
    const ems = room.width * squeeze / pixels;
    const lines = wrap(cut ? cutWords(words, ems, measure) : words, ems, measure);
    const fits = lines.length * LINE_HEIGHT * pixels <= room.height + 0.01 &&
      lines.every((line) => measure(line) <= ems);
    return fits ? { pixels, lines } : undefined;
  }
  // A size larger is not worth another line, nor words that touch the tile's sides.
  for (let pixels = largest(text, room); pixels > WORD_PIXELS; pixels *= STEP) {
    const found = attempt(pixels, 0.92);
    if (found && found.lines.length <= (attempt(pixels * 0.8)?.lines.length ?? 0)) return found;
  }
  const least = attempt(WORD_PIXELS) ?? attempt(WORD_PIXELS, MOST_SQUEEZE) ??
    (room.width > 5 * WORD_PIXELS ? attempt(WORD_PIXELS, MOST_SQUEEZE, true) : undefined);
  if (least) return least;
  for (let pixels = WORD_PIXELS * STEP; pixels > 3; pixels *= STEP) {
    const found = attempt(pixels, 1.1, pixels < 6);
    if (found) return found;
  }
  return { pixels: 3, lines: words.slice(0, 1) };
}

/** A lone character is as large as a picture. Words keep near enough in size to look like a set. */
function largest(text: string, { width, height }: Size): number {
  const { length } = charactersOf(text.trim());
  const side = Math.min(width, height);
  if (length === 1) return side * (/\p{LC}/u.test(text) ? 0.68 : 0.84);
  return Math.min(height * 0.7, Math.max(20, side * (length <= 3 ? 0.56 : 0.38)));
}
