/** A fumen diagram, as a string or a link, as a Blocks level. */
import { decoder, type Page } from "tetris-fumen";
import { type Message, message, Refusal } from "../../../core/message.ts";
import { type Conversion, wordingFrom } from "../conversion.ts";
import { blocksFields, WIDTH } from "./goal.ts";

/** Three characters can make a page, and each page holds a whole field. */
const MAX_CHARACTERS = 16_000;
/** How many words after a fumen are tried as parts of it. */
const MAX_TRIES = 24;
const QUIZ = /^#Q=\[([IJLOSTZ]?)\]\(([IJLOSTZ]?)\)([IJLOSTZ]*)/i;

/** `text` starts at the fumen's version, as in `v115@`. */
export function fromFumen(text: string): Conversion {
  const all = decode(text);
  // Title pages have neither a field nor a piece.
  const start = Math.max(0, all.findIndex((page) => page.operation || rowsOf(page.field).length));
  const redrawn = all.findIndex((page, index) => index > start && isRedrawn(page, all[index - 1]));
  const pages = all.slice(start, redrawn < 0 ? undefined : redrawn);
  const [first] = pages;

  const played = pages.filter((page, index) => isPlayed(page, pages[index + 1]));
  const quiz = QUIZ.exec(first.comment.replace(/\s/g, ""))?.slice(1).join("").toUpperCase() ?? "";
  const playsAll = played.length >= quiz.length;
  const pieces = playsAll ? played.map((page) => page.operation!.type).join("") : quiz;
  const lines = playsAll ? played.reduce((sum, page) => sum + linesClearedOn(page), 0) : 0;

  const leftOut: Message[] = [];
  const remark = all.slice(0, start + 1).map(remarkOn).find(Boolean);
  const title = wordingFrom("title", remark, leftOut);
  const unused = new Set(all.map(remarkOn).filter((other) => other && other !== remark)).size;
  if (unused > 0) leftOut.push(message("imports.leftComments", { count: unused }));
  if (/[^_]/.test(first.field.str({ reduced: false }).slice(-WIDTH))) {
    leftOut.push(message("imports.leftGarbage"));
  }
  if (redrawn >= 0) leftOut.push(message("imports.leftPages", { page: redrawn + 1 }));
  const others = text.match(/[vmd]11[05](@|%40)/gi)?.slice(1).length;
  if (others) leftOut.push(message("imports.leftFumens", { count: others }));
  const fields = { ...blocksFields(rowsOf(first.field), pieces, lines), title };
  return { source: message("imports.sourceFumen"), leftOut, fields };
}

function decode(text: string): Page[] {
  const unescaped = text.replace(/%(40|20|2B|2F|3F)/gi, decodeURIComponent);
  // Editors break the data with a `?`, and mail may break the line there too.
  const [, version, run] = /^.(\d+)@([\w+/? ]*)/.exec(unescaped.replace(/\? *\n\s*/g, "?"))!;
  if (version !== "115" && version !== "110") {
    const allowed = message("files.allowOneOf", { options: "v115, v110" });
    throw new Refusal(message("files.expected", { found: `fumen v${version}`, allowed }));
  }
  // A space is a `+` that went through an address, or a break after a `?`, or the fumen's end.
  for (const spaced of new Set([run, run.replace(/\? +/g, "?")])) {
    const words = spaced.slice(0, MAX_CHARACTERS + 1).split(/ {4}/)[0].split(" ");
    if (words[0].length > MAX_CHARACTERS) {
      throw new Refusal(message("imports.fumenTooLong", { max: MAX_CHARACTERS }));
    }
    const counts = words.map((_, index) => words.length - index);
    for (const count of new Set([...counts.slice(0, MAX_TRIES), 1])) {
      const data = words.slice(0, count).join("+");
      const pages = data.endsWith("?") && count < words.length ? undefined : pagesIn(version, data);
      if (pages) return pages;
    }
  }
  throw new Refusal(message("imports.fumenDamaged"));
}

function pagesIn(version: string, data: string): Page[] | undefined {
  try {
    const pages = data.includes("_") ? [] : decoder.decode(`v${version}@${data}`);
    // A field with impossible cells fails only once it is read.
    if (pages.length > 0 && pages.every(({ field }) => field.str() !== undefined)) return pages;
  } catch {
    // The decoder throws plain errors, none of which says more than that the data is damaged.
  }
}

function rowsOf(field: Page["field"]): string[] {
  const rows = field.str({ garbage: false }).replaceAll("_", ".").replaceAll("X", "#");
  return rows.split("\n").filter((row) => row !== "");
}

/** A page that does not lock its piece shows it on the way, and the next page has it again. */
function isPlayed({ operation, flags }: Page, next?: Page): boolean {
  return operation !== undefined && /^[IJLOSTZ]$/.test(operation.type) &&
    (flags.lock || next?.operation?.type !== operation.type);
}

/** Whether a page's field differs from what playing the page before leaves. */
function isRedrawn(page: Page, before: Page): boolean {
  return page.refs.field === undefined || before.flags.rise || before.flags.mirror;
}

/** A page's comment, without the quiz that may come before it. */
function remarkOn({ comment }: Page): string {
  return comment.replace(/^#Q=[^;]*;?/, "").trim();
}

function linesClearedOn({ field, operation }: Page): number {
  if (!field.canFill(operation)) return 0;
  field.fill(operation);
  return rowsOf(field).filter((row) => !row.includes(".")).length;
}
