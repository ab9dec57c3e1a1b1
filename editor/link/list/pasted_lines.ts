/** Pasted text as lines of cells, parted as a word list is when it is imported. */
import { type Message, message } from "../../../game/core/message.ts";
import { faceText } from "../../../game/level/import/own/face_text.ts";
import { headerRowsIn } from "../../../game/level/import/own/list_header.ts";
import { rowsIn } from "../../../game/level/import/own/list_rows.ts";

/** Unless they may be pairs, only tabs part the lines, so that `2 + 2 = 4` is one face. */
export function linesOf(
  pasted: string,
  mayBePairs: boolean,
): { lines: string[][]; remarks: Message[] } {
  const text = pasted.replace(/\r\n?/g, "\n");
  const hasTabs = text.includes("\t");
  const parted = hasTabs || mayBePairs ? rowsIn(text).rows : [];
  // One comma in a column of phrases does not make two columns of it.
  if (!hasTabs && parted.filter((cells) => cells[1]).length <= parted.length / 2) {
    return {
      lines: text.split("\n").map(faceText).filter(Boolean).map((line) => [line]),
      remarks: [],
    };
  }
  if (!mayBePairs) return { lines: parted, remarks: [] };
  const isNumbered = parted.slice(1).every((cells) => cells[2] && /^\d+\.?$/.test(cells[0]));
  const lines = isNumbered && parted.length > 1 ? parted.map((cells) => cells.slice(1)) : parted;
  const headerRows = headerRowsIn(lines.map(([first, second = ""]) => [first, second]));
  return {
    lines: lines.slice(headerRows),
    remarks: lines.slice(0, headerRows).map((row) =>
      message("faces.header", { names: row.join(", ") })
    ),
  };
}
