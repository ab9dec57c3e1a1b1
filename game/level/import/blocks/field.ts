/** A falling-block field as solvers and wikis write it: ten characters a row, as in `XXXX____XX`. */
import { message } from "../../../core/message.ts";
import { type Conversion, leftOutList, wordingFrom } from "../conversion.ts";
import { blocksFields, WIDTH } from "./goal.ts";

const ROW = new RegExp(`^[-_.□⬜IJLOSTZXG#*@■⬛]{${WIDTH}}$`, "iu");
const GAP = /[-_.□⬜]/gu;
const FLOOR = /^[-+=|]{11,}$/;
/** More than the tallest field with a frame and notes. */
const MAX_CHARACTERS = 4000;

/** Nothing if the text is not clearly such a field. */
export function fromField(text: string): Conversion | undefined {
  if (text.length > MAX_CHARACTERS) return undefined;
  const lines = text.split("\n").map((line) => line.trim())
    .filter((line) => line !== "" && !FLOOR.test(line));
  const cells = lines.map((line) => line.replace(/^\||\|$|\ufe0f/g, ""))
    .map((line) => /^(\S ){9}\S$/u.test(line.trim()) ? line.replaceAll(" ", "") : line)
    .map((line, index) => lines[index][0] === "|" ? line.replaceAll(" ", "_") : line);
  const first = cells.findIndex((line) => ROW.test(line));
  const end = cells.findLastIndex((line) => ROW.test(line)) + 1;
  const [above, rows, below] = [lines.slice(0, first), cells.slice(first, end), lines.slice(end)];
  if (first < 0 || !rows.every((row) => ROW.test(row)) || above.length + below.length > 3) return;
  const height = /^\d\d?$/.test(above.at(-1) ?? "") ? Number(above.pop()) : undefined;
  const [, queue = ""] = /^(?:\w+: *)?([IJLOSTZ][IJLOSTZ, ]*)$/.exec(below[0] ?? "") ?? [];
  const drawn = rows.map((row) =>
    row.toUpperCase().replace(GAP, ".").replace(/[^.IJLOSTZ]/gu, "#")
  );
  const board = drawn.slice(drawn.findIndex((row) => /[^.]/.test(row)));
  const areNotes = [...above, ...below].every((line) => /\p{L}|^\*/u.test(line));
  if (!areNotes || !(height !== undefined || queue || isField(rows.join(""), board))) return;

  const leftOut = leftOutList("Notes", [...above.slice(1), ...below.slice(queue ? 1 : 0)]);
  const isBare = !/[^.]/.test(board.join(""));
  if (height !== undefined && (isBare || height !== board.length)) {
    leftOut.push(message("imports.leftHeight", { height }));
  }
  const title = wordingFrom("title", above[0], leftOut);
  const fields = { ...blocksFields(isBare ? [] : board, queue.replace(/[, ]/g, "")), title };
  return { source: message("imports.sourceField"), leftOut, fields };
}

/** Without a height or a queue, ten columns of these characters could be a Link board too. */
function isField(written: string, board: string[]): boolean {
  const filled = board.map((row) => row.replaceAll(".", "").length);
  // A full row would have been cleared, and a stack grows no wider towards its top.
  if (filled.includes(WIDTH) || filled.at(-1) === 0) return false;
  const isStack = filled.at(-1)! >= filled[0] && filled.at(-1)! >= Math.max(...filled) - 2;
  return isStack && (/_/.test(written) || /^[.XG#IJLOSTZ]+$/.test(written));
}
