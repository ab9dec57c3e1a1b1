/** Cells on the clipboard: a tab between marks and a line a row, as spreadsheets have them. */
import type { Rows } from "./rows.ts";

export function toClipboardText(piece: Rows): string {
  return piece.map((row) => [...row].join("\t")).join("\n");
}

/** Nothing unless the text is a full rectangle of `marks`: any other table needs an import. */
export function fromClipboardText(text: string, marks: readonly string[]): Rows | undefined {
  const table = text.replace(/[\r\n]+$/, "").split(/\r\n?|\n/).map((row) => row.split("\t"));
  const isPiece = table.every((row) =>
    row.length === table[0].length && row.every((cell) => marks.includes(cell))
  );
  return isPiece ? table.map((row) => row.join("")) : undefined;
}
