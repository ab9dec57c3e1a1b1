/** Whether cells are clearly a grid. Any text can be cut into cells, and most of it is no board. */
import { DEALT_MARK } from "../../../link/board/marks.ts";
import { isMark } from "../cells/plain_rows.ts";
import { isNumber, isWords, type Row, type Sheet, valuesIn } from "../cells/sheet.ts";
import { tally, type Unlike } from "../conversion.ts";
import { isCheckBox } from "./board.ts";

/** What gives other kinds of text away, the surest first. */
const SIGNS: [Unlike, RegExp][] = [
  ["markup", /<\/[a-z][\w:]{0,20}>|<(!doctype|\?xml|[a-z]{1,20} [a-z:-]{1,20}=["'])/i],
  ["log", /\d\d:\d\d:\d\d|\b(INFO|WARN|ERROR|DEBUG)\b|^ +at .*:\d+|^Traceback/m],
  ["address", /^\s*([a-z]{2,10}:\/\/|www\.|mailto:|[a-z]:\\|[\w.]{1,64}@\w+\.)\S+\s*$/i],
  ["code", /\w\(.{0,80}\)|[;{}]$|\w ?[=:]=? ?["'\w[{].*\n.*\w ?[=:]|^#(!\/|include)|\w = /m],
  ["records", /^(.*[,;\t|].*\n){2}/],
  ["prose", /\p{L}{2},? \p{L}{2}|\p{Lo}{2}[，。]|^\p{L}\p{Ll}{2}/u],
];
const SAMPLE = 4000;
/** Dates, times, addresses and numbers with a point. */
const FIGURES = /\d[-/:.]\d+[-/:.]\d|\d:\d\d/;

/** What text that is no grid looks like instead. */
export function unlikeOf(text: string): Unlike {
  const sample = text.slice(0, SAMPLE);
  const isProse = /(\p{L}+,? ){6}/u.test(sample.slice(0, 500));
  const [found = "unclear"] = SIGNS.find(([, sign]) => sign.test(sample)) ?? [];
  return found === "records" && isProse ? "prose" : found;
}

/** `hasNames` says that the columns had names, as those of a table of records do. */
export function isClearlyAGrid(
  { rows, isDrawn, above = [], below = [] }: Sheet,
  hasNames: boolean,
): boolean {
  const captions = [...above, ...below];
  const values = valuesIn(rows);
  if (values.length < 2) return values.length === 1 && isMark(values[0]) && captions.length === 0;
  if (captions.length > Math.min(rows.length + 3, values.length + 1)) return false;
  if (captions.some((line) => /[{};]\s*$/.test(line))) return false;
  return isDrawn ? looksDrawn(rows) : looksFilledIn(values, hasNames);
}

/** Cells that were set apart hold short values, and the words among them come again. */
function looksFilledIn(values: string[], hasNames: boolean): boolean {
  const lone = [...tally(values)].filter(([, count]) => count === 1).map(([value]) => value);
  const loneWords = lone.filter((value) => isWords(value) || /\d\.\d/.test(value));
  const isMostlyLone = lone.length > values.length / 2;
  if (isMostlyLone && (hasNames || loneWords.length >= values.length / 4)) return false;
  return values.filter((value) => !isValue(value)).length <= values.length / 10;
}

function isValue(value: string): boolean {
  if (value.length > 32 || FIGURES.test(value)) return false;
  if (isNumber(value) || isCheckBox(value) || /^([^[\]{}()\\])\1*$/u.test(value)) return true;
  if (/^#?[\p{L}\p{N}][\p{L}\p{N}\p{M}_.'’ -]*$/u.test(value)) return value.split(" ").length <= 3;
  return /^\P{ASCII}+$/u.test(value) || /^:\w+:$/.test(value) || /^\S\ufe0f\u20e3$/.test(value);
}

/** Rows of characters are a picture if they use few, or each twice, or only a board's own. */
function looksDrawn(rows: Row[]): boolean {
  const values = valuesIn(rows);
  const uses = tally(values);
  const lines = rows.map(({ cells }) => cells.map(({ value }) => value).join(""));
  const isSolid = rows.every((row) => row.cells.length === row.length);
  const isBlock = isSolid && rows.length > 1 && rows.every((row) => row.length === rows[0].length);
  const isPaired = [...uses.values()].every((count) => count % 2 === 0);
  const isSparing = uses.size <= 4 && values.length >= uses.size * 3;
  const hasWords = lines.some((line) =>
    line.match(/\p{Ll}{3,}/gu)?.some((run) => new Set(run).size > 2 && /[aeiouyаеиоу]/.test(run))
  );
  if (values.every(isMark)) {
    const dealt = uses.get(DEALT_MARK) ?? 0;
    if (isSparing || (isPaired && isSolid)) return true;
    if (hasWords) return isBlock && values.length >= uses.size * 3;
    if (isPaired) return true;
    return isSolid ? rows.length > 1 || values.length === 1 || dealt > 0 : dealt > 1;
  }
  const signs = [...uses.keys()].filter((value) =>
    /^[!-/:-@[-`{-~]$/.test(value) && !isMark(value)
  );
  const isCode = signs.some((sign) => "()[]{}<>/;\"'`\\".includes(sign));
  if (hasWords || isCode || signs.length > 5 || lines.some((line) => FIGURES.test(line))) {
    return false;
  }
  const isRuled = lines.every((line) => /^(\W|_)\1*$/.test(line)) &&
    signs.some((sign) => "-=_~".includes(sign));
  if (isRuled || (rows.length === 1 && signs.length > 0)) return false;
  const isOfOneKind = values.every((value) => /^[\d.#]$|\p{So}/u.test(value));
  return isPaired || isSparing || (isBlock && (isOfOneKind || values.length >= uses.size * 2));
}
