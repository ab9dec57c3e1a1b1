/** What is dropped or pasted while the table is open. */
import { useLayoutEffect } from "preact/hooks";
import { LIMITS } from "../../../game/core/limits.ts";
import { message } from "../../../game/core/message.ts";
import { decodeText } from "../../../game/level/text/decode.ts";
import { tooLarge } from "../../../game/level/text/size.ts";
import { MAX_FACE_TEXT } from "../../../game/link/board/marks.ts";
import { toast, toastError } from "../../../game/ui/controls/notices.tsx";
import { commitFields } from "../../../game/ui/controls/typing.ts";
import { withPasted } from "../list/adding.ts";
import { linesOf } from "../list/pasted_lines.ts";
import type { Spot } from "../list/rows.ts";
import { spotOf } from "./keys.ts";
import { addPictures } from "./pictures.ts";
import { setRows, type Table } from "./table.ts";

/** It listens ahead of the editor's frame, which leaves alone an event whose default is prevented. */
export function useTableIncoming(table: Table): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    let hovered: Element | null = null;
    function hover(target: EventTarget | null): void {
      hovered?.removeAttribute("data-hovered");
      hovered = target instanceof Element ? target.closest(".face-cell") : null;
      hovered?.setAttribute("data-hovered", "");
    }
    addEventListener("paste", (event) => take(table, event, event.clipboardData), options);
    addEventListener(
      "dragover",
      ({ target, dataTransfer }) => hover(dataTransfer?.items.length === 1 ? target : null),
      options,
    );
    addEventListener("dragleave", () => hover(null), options);
    addEventListener("drop", (event) => {
      hover(null);
      take(table, event, event.dataTransfer);
    }, options);
    return () => listening.abort();
  }, [table]);
}

function take(table: Table, event: Event, data: DataTransfer | null): void {
  if (!data) return;
  const text = data.getData("text/plain");
  // A spreadsheet copies its cells both as text and as a picture of them.
  const isCells = event.type === "paste" && /[\t\n]/.test(text) && data.types.includes("text/html");
  const files = isCells ? [] : [...data.files];
  const picturing = table.picturing.peek();
  const spot = picturing?.spot ?? spotOf(event.target);
  const isInField = event.target instanceof HTMLInputElement;
  if (files.length === 0 && isInField && (picturing || !spot || isForOneCell(table, spot, text))) {
    return;
  }
  event.preventDefault();
  if (table.progress.peek() !== undefined) return toast(message("faces.stillReading"));
  commitFields();
  if (files.length === 1 && !picturing && /\.(csv|tsv|txt)$/i.test(files[0].name)) {
    textIn(files[0]).then((text) => pasteRows(table, text), toastError);
  } else if (files.length === 1 && spot) table.picturing.value = { spot, file: files[0] };
  else if (files.length > 0) {
    table.picturing.value = undefined;
    void addPictures(table, files);
  } else if (!picturing) pasteRows(table, text, spot);
}

async function textIn(file: File): Promise<string> {
  if (file.size > LIMITS.levelBytes) throw tooLarge("levelBytes");
  return decodeText(new Uint8Array(await file.arrayBuffer())).text;
}

/** One line is typed into its cell, unless it is a whole pair for a new row. */
function isForOneCell(table: Table, spot: Spot, text: string): boolean {
  const line = text.trim();
  if (/[\t\n]/.test(line) || line.length > MAX_FACE_TEXT) return false;
  const startsPair = table.field.peek() === "pairs" && spot.row === table.rows.peek().length;
  return !startsPair || (linesOf(line, true).lines[0]?.length ?? 0) < 2;
}

/** Without a spot, they go at the end. Two columns make an empty table one of pairs. */
function pasteRows(table: Table, text: string, spot?: Spot): void {
  const before = table.rows.peek();
  const mayBePairs = before.length === 0 || table.field.peek() === "pairs";
  const { lines, remarks: skipped } = linesOf(text, mayBePairs);
  if (lines.length === 0) return;
  const isTwoColumns = Math.max(...lines.map((cells) => cells.length)) === 2;
  const field = mayBePairs && isTwoColumns ? "pairs" : table.field.peek();
  const from = spot ?? { row: before.length, side: 0 };
  const { rows, remarks } = withPasted(before, field, from, lines);
  table.remarks.value = [...skipped, ...remarks];
  if (rows === before || !setRows(table, rows, field)) return;
  table.focus.value = { row: Math.min(from.row + lines.length, rows.length), side: 0 };
}
