/** Cells on the clipboard: a tab between marks and a line a row, as spreadsheets have them. */
import type { Rows } from "./rows.ts";

type Spelling = (mark: string) => string;

export function toClipboardText(piece: Rows, spell: Spelling = String): string {
  return piece.map((row) => [...row].map((mark) => spell(mark)).join("\t")).join("\n");
}

/** Nothing unless the text is a full rectangle of `marks`: any other table needs an import. */
export function fromClipboardText(
  text: string,
  marks: readonly string[],
  spell: Spelling = String,
): Rows | undefined {
  const bySpelling = new Map(marks.map((mark) => [spell(mark), mark]));
  const table = text.replace(/[\r\n]+$/, "").split(/\r\n?|\n/).map((row) => row.split("\t"));
  const isPiece = table.every((row) =>
    row.length === table[0].length && row.every((cell) => bySpelling.has(cell))
  );
  return isPiece ? table.map((row) => row.map((cell) => bySpelling.get(cell)).join("")) : undefined;
}
