/** The other ways that people write a number, a keyword or a run of letters. */
import { fold } from "./data.ts";
import type { Keyword, Shape } from "./shape.ts";

export function spelledNumber(value: unknown, shape: Shape): number | undefined {
  if (typeof value === "number") return value;
  if (typeof value !== "string") return undefined;
  const text = fold(value).replace("−", "-");
  if (shape.spelling === "seconds" && /^\d+(:[0-5]\d){1,2}$/.test(text)) {
    return text.split(":").reduce((seconds, part) => seconds * 60 + Number(part), 0);
  }
  // "1.000" is a thousand in much of the world, so a whole number takes two zeros at most.
  const pattern = shape.whole ? /^[+-]?\d+(\.00?)?$/ : /^[+-]?\d+(\.\d+)?$/;
  return pattern.test(text) ? Number(text) : undefined;
}

export function spelledKeyword(value: unknown, keywords: Keyword[]): Keyword | undefined {
  if (keywords.includes(value as Keyword)) return value as Keyword;
  if (typeof value !== "string") return undefined;
  const word = fold(value);
  return keywords.find((keyword) => fold(String(keyword)) === word);
}

/** Letters that are not a row may be set apart by spaces or commas, or listed one by one. */
export function runOfLetters(value: unknown): unknown {
  const isList = Array.isArray(value) && value.every((letter) => typeof letter === "string");
  const text = isList ? value.join("") : value;
  return typeof text === "string" ? text.replace(/[\s,，、]+/g, "") : value;
}

/** Letters at their usual width and, where `pattern` takes only those, as capitals. */
export function spelledLetters(text: string, pattern: RegExp): string {
  if (pattern.test(text)) return text;
  const narrow = text.normalize("NFKC").trimEnd();
  const capitals = narrow.replace(/[a-z]/g, (letter) => letter.toUpperCase());
  return !pattern.test(narrow) && pattern.test(capitals) ? capitals : narrow;
}

/** The candidate that `word` is most likely a slip for, if any is close. */
export function closestWord(word: string, candidates: string[]): string | undefined {
  const letters = fold(word.slice(0, 40)).replace(/[\s_-]/g, "");
  let closest: string | undefined;
  let fewest = Math.min(2, Math.floor(letters.length / 3)) + 1;
  for (const candidate of candidates) {
    const edits = editDistance(letters, fold(candidate).replaceAll("-", ""));
    if (edits < fewest) [closest, fewest] = [candidate, edits];
  }
  const isStart = (candidate: string): boolean => fold(candidate).startsWith(letters);
  return closest ?? (letters.length > 3 ? candidates.find(isStart) : undefined);
}

/** How many letters must be added, dropped, changed or swapped with a neighbour. */
function editDistance(a: string, b: string): number {
  const table = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    table[i] = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      table[i][j] = Math.min(
        table[i - 1][j] + 1,
        table[i][j - 1] + 1,
        table[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]),
        swapped ? table[i - 2][j - 2] + 1 : Infinity,
      );
    }
  }
  return table[a.length][b.length];
}
