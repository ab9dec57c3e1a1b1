/** Source code of any usual language as a tree of bracketed groups. */
import { LIMITS } from "../../../core/limits.ts";
import { Refusal } from "../../../core/message.ts";
import { tooDeep } from "../../schema/data.ts";
import { isNumber } from "./sheet.ts";

export interface Item {
  /** A value, a name, a sign, or the bracket that opens a group. */
  text: string;
  kind: "literal" | "text" | "name" | "sign" | "group";
  line: number;
  lastLine: number;
  inside: Item[];
}

const TOKEN = new RegExp(
  [
    /(?<comment>\/\*[^]*?(?:\*\/|$)|--\[\[[^]*?(?:\]\]|$)|(?:\/\/|#|--|%)[^\n]*)/,
    /(?<quoted>"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|`[^`]*`?|"[^"\n]*"?|'[^'\n]*'?)/,
    /(?<word>[-+]?[\d.]+e[-+]\d+|[-+]?[\p{L}\p{N}_.]+(?:::\w+)*!?)|\S/u,
  ].map(({ source }) => source).join("|"),
  "gu",
);
const CLOSERS = new Map([["[", "]"], ["{", "}"], ["(", ")"]]);
const NOTHING = /^(null|none|nil|nan|undefined)$/i;
/** Enough for a pack of large boards. */
const MAX_TOKENS = 500_000;

/** The whole text as one group, or nothing if its brackets do not match. Fills `comments`. */
export function parseBrackets(text: string, comments: string[]): Item | undefined {
  const open: Item[] = [{ text: "[", kind: "group", line: 0, lastLine: 0, inside: [] }];
  let [line, scanned, tokens] = [0, 0, 0];
  const lineAt = (index: number): number => {
    for (; scanned < index; scanned++) line += Number(text[scanned] === "\n");
    return line;
  };
  for (const { 0: token, index, groups } of text.matchAll(TOKEN)) {
    if (++tokens > MAX_TOKENS) return undefined;
    const place = { line: lineAt(index), lastLine: lineAt(index + token.length), inside: [] };
    if (groups!.comment) comments.push(token.replace(/^[-/*#%[]+|(\*\/|\]\])$/g, ""));
    else if (/^[\]})]/.test(token)) {
      if (open.length === 1 || CLOSERS.get(open.at(-1)!.text) !== token) return undefined;
      open.pop()!.lastLine = line;
    } else {
      const item = { ...place, ...meaningOf(token, groups!) };
      open.at(-1)!.inside.push(item);
      if (item.kind === "group" && open.push(item) > LIMITS.nesting + 1) {
        throw new Refusal(tooDeep());
      }
    }
  }
  open[0].lastLine = line;
  return open.length === 1 ? open[0] : undefined;
}

function meaningOf(token: string, groups: Record<string, string>): Pick<Item, "kind" | "text"> {
  if (groups.quoted) return { kind: "text", text: token.replace(/^("""|'''|.)([^]*)\1$/, "$2") };
  if (!groups.word) return { kind: CLOSERS.has(token) ? "group" : "sign", text: token };
  if (NOTHING.test(token)) return { kind: "literal", text: "" };
  if (/^0x[\da-f]+$/i.test(token)) return { kind: "literal", text: String(Number(token)) };
  const bare = token.replace(/(?<=[\d.])_?([uif]\d+|[ui]size|[ulfd])$/i, "");
  if (isNumber(bare)) return { kind: "literal", text: bare };
  return { kind: /^(true|false)$/i.test(token) ? "literal" : "name", text: token };
}
