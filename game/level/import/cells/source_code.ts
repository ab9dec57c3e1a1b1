/** Finds the arrays of arrays in a snippet of source code, or in a program's printed output. */
import { message, Refusal } from "../../../core/message.ts";
import { type Item, parseBrackets } from "./brackets.ts";

/** Rows of cells, rows of characters, or a list of either. */
type Nested = (string | Nested)[];

interface Found {
  /** What it is assigned to, if anything. */
  name: string;
  array: Nested;
  item: Item;
}

/** A snippet may have about this many lines besides its arrays. More than that is a program. */
const SPARE_LINES = 6;

/** `notes` are the comments and the other lines of code. Nothing if there is no such array. */
export function arraysIn(text: string): { arrays: Found[]; notes: string[] } | undefined {
  const comments: string[] = [];
  const root = /[[{(`]|"""|'''/.test(text) ? parseBrackets(text, comments) : undefined;
  if (!root) return undefined;
  // Rows that were printed one by one have no bracket round them.
  const bare = root.inside.every(({ kind, text }) => kind === "group" || text === ",") &&
    root.inside.filter(({ kind }) => kind === "group").length > 1;
  const arrays = search(bare ? [root] : root.inside);
  if (arrays.length === 0) return undefined;
  const { spare, fields } = codeBeside(text, root, arrays);
  const cells = arrays.reduce((sum, { array }) => sum + sizeOf(array), 0);
  if (spare.length > Math.min(cells / 5, SPARE_LINES + cells / 8)) return undefined;
  return {
    arrays,
    notes: [...comments, ...fields, ...spare].map((note) => note.trim()).filter(Boolean),
  };
}

function search(items: Item[], name = ""): Found[] {
  return items.flatMap((item, index) => {
    const isNamed = /^[=:]$/.test(items[index + 1]?.text ?? "");
    if (isNamed && (item.kind === "name" || item.kind === "text")) name = item.text;
    const array = item.kind === "group" ? arrayOf(item) : linesOfText(item);
    return array && isGridLike(array, item) ? [{ name, array, item }] : search(item.inside, name);
  });
}

/** The lines of a string that runs over several. */
function linesOfText({ kind, text }: Item): Nested | undefined {
  if (kind !== "text" || !text.includes("\n")) return undefined;
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  const indent = lines.reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity);
  return lines.map((line) => line.slice(indent));
}

/** A group's values, or nothing if it holds anything but values, or groups of them. */
function arrayOf(group: Item): Nested | undefined {
  const items = withoutTypes(group.inside);
  const entries = items.filter(({ kind }) => kind !== "sign");
  if (items.some(({ kind, text }) => kind === "sign" && !",;".includes(text))) return undefined;
  if (entries.length > 2 && entries.some(({ kind, text }) => kind === "name" && text === "...")) {
    throw new Refusal(message("imports.abridged"));
  }
  if (entries.some(({ kind }) => kind === "group")) {
    const inner = entries.map((entry) => entry.kind === "group" ? arrayOf(entry) : undefined);
    if (!inner.every((array) => array !== undefined)) return undefined;
    // In `np.array([0, 1])` the round brackets are no level of the array.
    return group.text === "(" && inner.length === 1 ? inner[0] : inner;
  }
  // Names in round brackets are a call's arguments.
  if (group.text === "(" && entries.some(({ kind }) => kind === "name")) return undefined;
  return rowsOfFlat(items) ?? entries.map(({ text }) => text);
}

/** Drops what stands before a bracket, as in `vec![`, `new int[] {`, `listOf(` or `[1] = {`. */
function withoutTypes(items: Item[]): Item[] {
  const kept: Item[] = [];
  for (const item of items) {
    const isPrefix = ({ kind, text }: Item): boolean =>
      kind === "name"
        ? text !== "..."
        : kind === "sign"
        ? "<>&@".includes(text) || (text === "=" && kept.at(-2)?.text === "[")
        : kind === "group" && text === "[" && item.text === "{";
    while (item.kind === "group" && kept.length > 0 && isPrefix(kept.at(-1)!)) kept.pop();
    kept.push(item);
  }
  return kept;
}

/** A flat list that semicolons, or else line ends, cut into rows of one length. */
function rowsOfFlat(items: Item[]): Nested | undefined {
  const isCut = items.some(({ kind, text }) => kind === "sign" && text === ";");
  const rows: string[][] = [[]];
  items.forEach(({ kind, text, line }, index) => {
    const isNewRow = isCut ? kind === "sign" && text === ";" : line > items[index - 1]?.line;
    if (isNewRow) rows.push([]);
    if (kind !== "sign") rows.at(-1)!.push(text);
  });
  if (rows.at(-1)!.length === 0) rows.pop();
  const isEven = rows.every((row) => row.length > 1 && row.length === rows[0].length);
  return isEven && rows.length > 1 ? rows : undefined;
}

/** Tells a board from a program's other arrays, and from its calls and blocks. */
function isGridLike(array: Nested, item: Item): boolean {
  const leaves = leavesOf(item);
  if (array.every((row) => typeof row === "string")) {
    const widths = new Set(array.map((row) => [...row].length));
    const isWords = array.some((row) => /^\p{L}\p{Ll}+$/u.test(row) && new Set(row).size > 2);
    return array.length > 1 && leaves.every(({ kind }) => kind === "text") && !isWords &&
      (item.kind === "text" || (widths.size === 1 && !widths.has(1) && !widths.has(0)));
  }
  const names = leaves.filter(({ kind }) => kind === "name");
  const isRepetitive = new Set(names.map(({ text }) => text)).size <= names.length / 2;
  return leaves.length >= 4 && array.some((row) => row.length > 1 || Array.isArray(row[0])) &&
    isRepetitive;
}

function leavesOf(item: Item): Item[] {
  if (item.kind !== "group") return item.kind === "sign" ? [] : [item];
  return withoutTypes(item.inside).flatMap(leavesOf);
}

function sizeOf(array: Nested): number {
  const isDrawn = array.every((row) => typeof row === "string");
  return isDrawn ? array.join("").length : (array as unknown[]).flat(Infinity).length;
}

/** The fields beside the arrays, as in `id: 3`, and the lines of code that do anything else. */
function codeBeside(
  text: string,
  root: Item,
  arrays: Found[],
): { spare: string[]; fields: string[] } {
  const numbers = new Set<number>();
  const fields: string[] = [];
  const visit = ({ inside, text: bracket }: Item): void => {
    for (let at = 0; at < inside.length; at++) {
      const [item, sign, value] = inside.slice(at, at + 3);
      const isKey = bracket === "{" && /^[:=]$/.test(sign?.text ?? "");
      if (item.kind === "group") visit(item);
      else if (isKey && (value?.kind === "literal" || value?.kind === "text")) {
        fields.push(`${item.text}: ${value.text}`);
        at += 2;
      } else if (item.kind !== "sign") numbers.add(item.line);
    }
  };
  visit(root);
  const lines = text.split("\n");
  for (const { item: { line, lastLine } } of arrays) {
    const isUnderDeclaration = line > 0 && /^\s*[[{]/.test(lines[line]) &&
      /=/.test(lines[line - 1]);
    for (let at = line - Number(isUnderDeclaration); at <= lastLine; at++) numbers.delete(at);
  }
  return { spare: [...numbers].map((number) => lines[number]), fields };
}
