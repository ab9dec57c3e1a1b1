/** A fumen diagram, as a string or a link, as a Blocks level. */
import { decoder, type Page } from "tetris-fumen";
import { type Message, message, Refusal } from "../../../core/message.ts";
import { type Conversion, wordingFrom } from "../conversion.ts";

const WIDTH = 10;
const USUAL_HEIGHT = 20;
/** Three characters can make a page, and each page holds a whole field. */
const MAX_CHARACTERS = 16_000;

/** `text` starts at the fumen's version, as in `v115@`. */
export function fromFumen(text: string): Conversion {
  const pages = decode(text);
  const [first] = pages;
  const leftOut: Message[] = [];
  const board = rowsOf(first.field);
  const played = pages.filter((page, index) => isPlayed(page, pages[index + 1]));
  const [, held = "", current = "", next = ""] =
    /^#Q=\[([IJLOSTZ]?)\]\(([IJLOSTZ]?)\)([IJLOSTZ]*)/i.exec(first.comment.replace(/\s/g, "")) ??
      [];
  const pieces = played.map((page) => page.operation!.type).join("") || held + current + next;
  const comments = new Set(pages.map(({ comment }) => comment).filter(isRemark));
  const title = isRemark(first.comment) ? wordingFrom("title", first.comment, leftOut) : undefined;
  const unused = comments.size - Number(isRemark(first.comment));
  if (unused > 0) leftOut.push(message("imports.leftComments", { count: unused }));
  if (/[^_]/.test(first.field.str({ reduced: false }).slice(-WIDTH))) {
    leftOut.push(message("imports.leftGarbage"));
  }
  if (pages.slice(1).some((page, index) => isRedrawn(page, pages[index]))) {
    leftOut.push(message("imports.leftFields"));
  }
  const size = [WIDTH, Math.max(USUAL_HEIGHT, board.length)];
  const goal = goalOf(played, board, pieces.length);
  const fields = { game: "blocks", title, size, ...goal, pieces: pieces || undefined, board };
  return { source: message("imports.sourceFumen"), leftOut, fields };
}

function decode(text: string): Page[] {
  const unescaped = text.replace(/%(40|2B|2F|3F)/gi, decodeURIComponent);
  // Editors break the data with a `?`, and mail may break the line there too.
  const [, version, data] = /^.(\d+)@([\w+/?]*)/.exec(unescaped.replace(/\?\s+/g, "?"))!;
  if (version !== "115" && version !== "110") {
    const allowed = message("files.allowOneOf", { options: "v115, v110" });
    throw new Refusal(message("files.expected", { found: `fumen v${version}`, allowed }));
  }
  if (data.length > MAX_CHARACTERS) {
    throw new Refusal(message("imports.fumenTooLong", { max: MAX_CHARACTERS }));
  }
  try {
    const pages = data.includes("_") ? [] : decoder.decode(`v${version}@${data}`);
    // A field with impossible cells fails only once it is read.
    if (pages.length > 0 && pages.every(({ field }) => field.str() !== undefined)) return pages;
  } catch {
    // The decoder throws plain errors, none of which says more than the refusal below.
  }
  throw new Refusal(message("imports.fumenDamaged"));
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

/** Whether a page's field comes of more than playing the page before. */
function isRedrawn(page: Page, before: Page): boolean {
  return page.refs.field === undefined || before.flags.rise || before.flags.mirror;
}

function isRemark(comment: string): boolean {
  return comment.trim() !== "" && !comment.startsWith("#Q=");
}

/** A limited supply cannot clear the usual 40 lines, so the goal is what the diagram achieves. */
function goalOf(
  played: Page[],
  board: string[],
  supply: number,
): { goal?: string; lines?: number } {
  const lines = played.reduce((sum, page) => sum + linesClearedOn(page), 0);
  if (lines > 0) return { lines };
  if (board.length > 0) return { goal: "clear" };
  return supply > 0 ? { lines: 1 } : {};
}

function linesClearedOn({ field, operation }: Page): number {
  if (!field.canFill(operation)) return 0;
  field.fill(operation);
  return rowsOf(field).filter((row) => !row.includes(".")).length;
}
