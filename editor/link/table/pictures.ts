/** Putting pictures in the table. */
import type { Message } from "../../../game/core/message.ts";
import { photoName } from "../../../game/level/import/own/photo_name.ts";
import { firstCharacters } from "../../../game/level/text/quoting.ts";
import { MAX_FACE_TEXT } from "../../../game/link/board/marks.ts";
import { pictureOf, textOf } from "../../../game/link/faces.ts";
import { announce } from "../../../game/ui/controls/notices.tsx";
import { pictureFrom } from "../../../game/ui/pictures/photo.ts";
import { reasonOf, t } from "../../../game/ui/words/language.ts";
import { bytesToSpare, withPictures } from "../list/adding.ts";
import { BLANK, type Row, type Spot } from "../list/rows.ts";
import { faceAt, setFace, setRows, type Table } from "./table.ts";

/** Room for the larger board that a longer list may get. */
const BOARD_BYTES = 1024;

/** A camera's name for a file says nothing, so its row's number is used instead. */
export function nameOfFile({ name }: File, row: number): string {
  return photoName(name) ?? t("faces.photo", { number: row + 1 });
}

/** The word that a cell's picture is likely to show: its own, or else that of its other side. */
export function wordFor(table: Table, spot: Spot): string {
  const other = faceAt(table, { ...spot, side: 1 - spot.side }) ?? BLANK;
  return textOf(faceAt(table, spot) ?? BLANK).trim() ||
    (pictureOf(other) ? "" : textOf(other).trim());
}

/** A cell that has no word yet takes `name`. */
export function setPicture(table: Table, spot: Spot, picture: string, name: string): boolean {
  const text = wordFor(table, spot) || firstCharacters(name, MAX_FACE_TEXT);
  return setFace(table, spot, { text, picture });
}

/** As one undo step. A file that cannot be used is named, and the rest are kept. */
export async function addPictures(table: Table, files: File[]): Promise<void> {
  if (files.length === 0) return;
  const added: { row: Row; file: string }[] = [];
  const refusals: Message[] = [];
  // One at a time: a decoded photo from a phone takes 50 MB.
  for (const [index, file] of files.entries()) {
    table.progress.value = index / files.length;
    const text = nameOfFile(file, table.rows.peek().length + added.length);
    await pictureFrom(file).then(
      (picture) =>
        added.push({ row: [{ text, picture }, photoName(file.name) ?? BLANK], file: file.name }),
      (error) => refusals.push(reasonOf(error)),
    );
  }
  table.progress.value = undefined;
  const before = table.rows.peek();
  const bytes = bytesToSpare(table.host.level.peek()) - BOARD_BYTES;
  const { rows, remarks } = withPictures(before, table.field.peek(), added, bytes);
  table.remarks.value = [...refusals, ...remarks];
  if (rows === before || !setRows(table, rows)) return;
  announce(t(`faces.${table.field.peek()}Count`, { count: rows.length }));
  table.focus.value = { row: rows.length - 1, side: 0, part: "handle" };
}
