/** Putting pasted rows and dropped pictures in a list. */
import { LIMITS } from "../../../game/core/limits.ts";
import { type Message, message } from "../../../game/core/message.ts";
import { MAX_FACE_TEXT } from "../../../game/link/board/marks.ts";
import { isBlank, pictureOf, textOf } from "../../../game/link/faces.ts";
import type { Face, LinkLevel } from "../../../game/link/types.ts";
import {
  BLANK,
  type ListField,
  MAX_ROWS,
  type Row,
  SIDES,
  type Spot,
  withFace,
  withText,
} from "./rows.ts";

export interface Added {
  rows: Row[];
  /** What was left out, and why. */
  remarks: Message[];
}

/** A replay holds its level and its moves, and has the same limit as a level. */
const ROOM_FOR_MOVES = 64 * 1024;

/** How many more bytes a level can take. Under 0 if it is too large. */
export function bytesToSpare(level: LinkLevel): number {
  const bytes = new TextEncoder().encode(JSON.stringify(level)).length;
  return LIMITS.levelBytes - ROOM_FOR_MOVES - bytes;
}

/** Writes lines of cells over the table from a spot on, as a spreadsheet does. */
export function withPasted(rows: Row[], field: ListField, from: Spot, pasted: string[][]): Added {
  const lines = field === "faces" ? pasted.flat().filter(Boolean).map((text) => [text]) : pasted;
  const isTooLong = (text: string): boolean => [...text].length > MAX_FACE_TEXT;
  const firstSide = lines.some((cells) => cells.length > 1) ? 0 : from.side;
  const usable = lines.filter((cells) => !cells.slice(0, SIDES[field]).some(isTooLong));
  const room = MAX_ROWS[field] - from.row;
  usable.slice(0, room).forEach((cells, index) =>
    cells.slice(0, SIDES[field]).forEach((text, column) => {
      const spot = { row: from.row + index, side: firstSide + column };
      rows = withFace(
        rows,
        field,
        spot,
        withText(rows[spot.row]?.[spot.side] ?? BLANK, text || BLANK),
      );
    })
  );
  const tooLong = lines.flatMap((cells) => cells.slice(0, SIDES[field])).filter(isTooLong);
  const unused = lines.flatMap((cells) => cells.slice(SIDES[field])).filter(Boolean);
  const remarks = [
    ...naming(tooLong, (names) => message("faces.tooLong", { names, max: MAX_FACE_TEXT })),
    ...naming(unused, (names) => message("faces.moreColumns", { names })),
    ...pastTheLimit(field, usable.slice(room).map((cells) => cells.find(Boolean)!)),
  ];
  return { rows, remarks };
}

/**
 * Adds rows that start with a picture. One that is named like a word of the list joins that word
 * instead. `bytes` is how many they may take together.
 */
export function withPictures(
  rows: Row[],
  field: ListField,
  added: { row: Row; file: string }[],
  bytes: number,
): Added {
  const [tooMany, tooLarge]: string[][] = [[], []];
  for (const { row, file } of added) {
    const [face] = row;
    const spot = spotNamed(rows, textOf(face));
    // A name may take three bytes a character, and be there twice.
    const size = JSON.stringify(face).length + 6 * MAX_FACE_TEXT;
    if (!spot && rows.length >= MAX_ROWS[field]) tooMany.push(file);
    else if (size > bytes) tooLarge.push(file);
    else {
      bytes -= size;
      rows = spot ? withFace(rows, field, spot, face) : [...rows, row.slice(0, SIDES[field])];
    }
  }
  const megabytes = LIMITS.levelBytes / 2 ** 20;
  const remarks = [
    ...pastTheLimit(field, tooMany),
    ...naming(tooLarge, (names) => message("faces.noRoomFor", { names, megabytes })),
  ];
  return { rows, remarks };
}

/** The blank side beside a word, or else the word itself. */
function spotNamed(rows: Row[], name: string): Spot | undefined {
  const isNamed = (face: Face): boolean => textOf(face).toLowerCase() === name.toLowerCase();
  const row = rows.findIndex((sides) => sides.some(isNamed) && !sides.some(pictureOf));
  if (row < 0) return;
  return { row, side: rows[row].findIndex(rows[row].some(isBlank) ? isBlank : isNamed) };
}

function pastTheLimit(field: ListField, texts: string[]): Message[] {
  const [more, max] = [texts.length, MAX_ROWS[field]];
  return naming(texts, (names) => message(`faces.${field}Full`, { names, more, max }));
}

const MOST_NAMED = 6;

function naming(texts: string[], remark: (names: string) => Message): Message[] {
  if (texts.length === 0) return [];
  const names = texts.slice(0, MOST_NAMED)
    .map((text) => text.length > MAX_FACE_TEXT ? `${[...text].slice(0, 20).join("")}…` : text);
  return [remark([...names, ...texts.length > MOST_NAMED ? ["…"] : []].join(", "))];
}
