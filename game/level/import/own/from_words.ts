/** A word list as a Link level with `pairs`, or as a pack of them. */
import { LIMITS } from "../../../core/limits.ts";
import { type Message, message, Refusal } from "../../../core/message.ts";
import { MAX_FACE_TEXT } from "../../../link/board/marks.ts";
import { PAIRS_A_BOARD, pairsByBoard, pairsLevel } from "../../../link/own_levels.ts";
import { LIST_BREAK, type OpenOptions } from "../../opened.ts";
import { shortened } from "../../text/quoting.ts";
import { sheetOfRows } from "../cells/sheet.ts";
import { sheetFromText } from "../cells/text.ts";
import { type Converted, listed, wordingFrom } from "../conversion.ts";
import { gridFrom, gridFromSheet } from "../grid/grid.ts";
import { fitsATile } from "./face_text.ts";
import { isClearlyAList, SUM } from "./list_likeness.ts";
import { refuseSheetErrors, type Sides, type WordList, wordListIn } from "./word_list.ts";

const MAX_LINES = LIMITS.packLevels * PAIRS_A_BOARD;
/** The start of a text is enough to tell that it is no list. */
const SAMPLE = 20_000;
const LINES_NAMED = 30;

/** Nothing if the text is not clearly a word list. */
export function fromWords(text: string, options: OpenOptions): Converted | undefined {
  const start = wordListIn(text.slice(0, SAMPLE), false);
  if (!isClearlyAList(start) || isWiderGrid(text, start)) return undefined;
  const words = withinLimit(text).replace(/\n{3,}/g, "\n\n");
  return fromLists([wordListIn(words, false)], words, options);
}

/** Text that is meant as a word list, however short or unlike one it is. */
export function fromTypedWords(text: string, options: OpenOptions): Converted {
  return fromLists(listsIn(text), text, options);
}

/** The two columns of a word list as a board. */
export function gridOfWords(text: string, options: OpenOptions): Converted {
  const lists = listsIn(text);
  const rows = lists.flatMap(({ title, pairs, oneSided }, at) =>
    [
      ...title && at > 0 ? [[title]] : [],
      ...pairs,
    ].concat(oneSided.map((line) => [line]))
  );
  const above = lists[0].title ? [lists[0].title] : [];
  const below = lists.flatMap(({ beside, index }) => [...beside, ...index]);
  return gridFrom({ ...sheetOfRows(rows), above, below }, options);
}

/** The rows of a grid part in two as well, at a wide gap or at a dash that is an empty cell. */
function isWiderGrid(text: string, { pairs, separator }: WordList): boolean {
  if (separator === "equals" || pairs.every(([first]) => SUM.test(first))) return false;
  try {
    const { board } = gridFromSheet(sheetFromText(text), {}, () => "unclear").fields;
    return (board as string[]).some(({ length }) => length > (separator === "mark" ? 3 : 2));
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

function listsIn(text: string): WordList[] {
  return withinLimit(text).trim().split(LIST_BREAK).map((part) => wordListIn(part, true));
}

function withinLimit(text: string): string {
  let lines = 0;
  for (const _ of text.matchAll(/^[\t ,;]*[^\s,;]/gm)) {
    if (++lines > MAX_LINES) throw new Refusal(message("imports.tooManyPairs", { max: MAX_LINES }));
  }
  return text;
}

function fromLists(lists: WordList[], words: string, { keep, listTitle }: OpenOptions): Converted {
  lists.forEach(refuseSheetErrors);
  const [{ title: heading, headerRows }] = lists;
  const kept = keep?.get("Header") ?? headerRows === 0;
  const firstHeaderRows = kept ? 0 : headerRows || 1;
  const headers = lists.flatMap((list, at) =>
    list.pairs.slice(0, at === 0 ? firstHeaderRows : list.headerRows)
  );
  // A list that was printed on several pages has its header again on each.
  const headerLines = new Set(headers.map((sides) => sides.join("\n")));
  const rows = lists.flatMap(({ pairs }) => pairs)
    .filter((sides) => !headerLines.has(sides.join("\n")));
  const fitting = rows.filter((sides) => sides.every(fitsATile));
  const { pairs, repeats } = withoutRepeats(fitting);
  const tooLong = rows.flatMap((sides) => sides.find((side) => !fitsATile(side)) ?? [])
    .map((text) => message("imports.leftLongPair", { text: shortened(text), max: MAX_FACE_TEXT }));
  if (pairs.length === 0) {
    const [first] = tooLong;
    throw new Refusal(
      first ? message("imports.allTooLong", { first }) : message("imports.noPairs"),
    );
  }
  const oneSided = lists.flatMap(({ title, oneSided }, at) =>
    title && at > 0 ? [title, ...oneSided] : oneSided
  )
    .map((text) => message("imports.leftOneSide", { text: shortened(text) }));
  const leftOut = [
    ...headers.map((header) => message("imports.leftHeader", { names: listed(header) })),
    ...naming("Index", lists.flatMap(({ index }) => index)),
    ...firstOf([...oneSided, ...tooLong]),
    ...naming("Repeats", repeats.map(([first]) => first)),
    ...naming("Beside", lists.flatMap(({ beside }) => beside)),
  ];
  const title = wordingFrom("title", heading, leftOut) ?? listTitle;
  const source = message("imports.sourceWords");
  const parts = [{ id: "Header", name: message("imports.partHeader"), kept }];
  const levels = pairsByBoard(pairs).map((board) => (
    {
      source,
      leftOut: [],
      fields: { ...pairsLevel(board, { theme: "classroom" }), title: undefined },
    }
  ));
  const whole = { source, leftOut, parts, words, isOwn: true };
  if (levels.length > 1) return { ...whole, title, levels };
  return { ...whole, fields: { ...levels[0].fields, title } };
}

function withoutRepeats(rows: Sides[]): { pairs: Sides[]; repeats: Sides[] } {
  const seen = new Set<string>();
  const [pairs, repeats]: Sides[][] = [[], []];
  for (const sides of rows) {
    (seen.has(sides.join("\n")) ? repeats : pairs).push(sides);
    seen.add(sides.join("\n"));
  }
  return { pairs, repeats };
}

function naming(kind: "Index" | "Repeats" | "Beside", names: string[]): Message[] {
  return names.length > 0 ? [message(`imports.left${kind}`, { names: listed(names) })] : [];
}

function firstOf(faults: Message[]): Message[] {
  const count = faults.length - LINES_NAMED;
  if (count <= 0) return faults;
  return [...faults.slice(0, LINES_NAMED), message("imports.leftMoreLines", { count })];
}
