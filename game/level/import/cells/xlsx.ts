/** From an Excel workbook to the cells of its sheets. */
import { Unzip, UnzipInflate } from "fflate";
import { LIMITS } from "../../../core/limits.ts";
import { message, Refusal } from "../../../core/message.ts";
import { SLICE_BYTES } from "../../text/compression.ts";
import { decodeText } from "../../text/decode.ts";
import { joined, tooLarge } from "../../text/size.ts";
import { childrenOf, readXml, type XmlElement } from "../xml.ts";
import { isNumber, type Sheet, sheetError, sheetOf } from "./sheet.ts";

export interface Worksheet {
  name: string;
  isHidden: boolean;
  /** A sheet with no values but coloured cells gives each colour as a value. */
  read(): Sheet & { hasUnusedColours: boolean; isOfColours: boolean };
  /** The values, row by row, with holes for blanks. A list may be longer than any board. */
  list(): string[][];
}

const WANTED = /^xl\/(workbook|sharedStrings|styles|worksheets\/[^/]+|_rels\/workbook)\.xml/i;
const MAX_ENTRIES = 5000;

export function worksheetsIn(bytes: Uint8Array): Worksheet[] {
  const files = unzip(bytes);
  // Each part is read once, so a workbook cannot multiply the work by naming one many times.
  const take = (path: string): XmlElement | undefined => {
    const key = `xl/${path.replace(/^\/?xl\//, "")}`.toLowerCase();
    const file = files.get(key);
    files.delete(key);
    return file && readXml(decodeText(file).text);
  };
  const workbook = take("workbook.xml");
  if (!workbook) throw new Refusal(message("imports.notAWorkbook"));
  const targets = new Map(
    childrenOf(take("_rels/workbook.xml.rels")).map((
      { attributes: { Id, Target } },
    ) => [Id, Target]),
  );
  const strings = childrenOf(take("sharedStrings.xml"), "si").map(textOf);
  const colours = coloursOfStyles(take("styles.xml"));
  return childrenOf(workbook, "sheets", "sheet").map(({ attributes }) => {
    const id = Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1];
    const target = targets.get(id ?? "");
    let stored: XmlElement[] | undefined;
    // A chart has a tab of its own, but no cells.
    const rowsOf = (): XmlElement[] =>
      stored ??= target?.includes("chartsheets/")
        ? []
        : childrenOf(take(target ?? "") ?? damaged(), "sheetData", "row");
    return {
      name: attributes.name ?? "",
      isHidden: /hidden/i.test(attributes.state ?? ""),
      list: () => rowsOf().map((row) => cellsIn(row, (cell) => valueOf(cell, strings))),
      read() {
        const rows = rowsOf();
        const colourOf = (cell: XmlElement): string => colours[Number(cell.attributes.s)] ?? "";
        const values = sheetFrom(rows, (cell) => valueOf(cell, strings));
        if (values.rows.length === 0) {
          return { ...sheetFrom(rows, colourOf), hasUnusedColours: false, isOfColours: true };
        }
        return {
          ...values,
          isOfColours: false,
          hasUnusedColours: rows.some((row) => childrenOf(row).some(colourOf)),
        };
      },
    };
  });
}

/** The parts that hold cells. Counts what they really inflate to, whatever the archive claims. */
function unzip(bytes: Uint8Array): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  let [total, entries] = [0, 0];
  let refusal: Refusal | undefined;
  const archive = new Unzip((file) => {
    if (++entries > MAX_ENTRIES) refusal = tooLarge("packBytes");
    if (!WANTED.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) damaged();
      if ((total += chunk.length) > LIMITS.packBytes) refusal = tooLarge("packBytes");
      chunks.push(chunk);
      if (isLast) files.set(file.name.toLowerCase(), joined(chunks));
    };
    file.start();
  });
  archive.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length && !refusal; at += SLICE_BYTES) {
      archive.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
    }
  } catch {
    damaged();
  }
  if (refusal) throw refusal;
  // An archive ends with a record that starts `PK\5\6`. Without it, whole parts may be missing.
  const end = new TextDecoder("latin1").decode(bytes.subarray(-(2 ** 16)));
  return end.includes("PK\x05\x06") ? files : damaged();
}

function damaged(): never {
  throw new Refusal(message("imports.workbookDamaged"));
}

/** A sheet is as large as what it holds: a workbook does not say where its margin ends. */
function sheetFrom(rows: XmlElement[], read: (cell: XmlElement) => string): Sheet {
  const sheet = sheetOf((addRow) => {
    let y = -1;
    for (const row of rows) {
      const number = Number(row.attributes.r ?? y + 2);
      y = Number.isInteger(number) && number > y + 1 ? number - 1 : damaged();
      const cells = cellsIn(row, read);
      if (cells.length > 0) addRow(cells, y);
    }
  });
  const left = Math.min(...sheet.rows.map(({ cells }) => cells[0].x));
  const length = Math.max(...sheet.rows.map((row) => row.length)) - left;
  const top = sheet.rows[0]?.y ?? 0;
  const moved = sheet.rows.map(({ y, cells }) => (
    { y: y - top, length, cells: cells.map((cell) => ({ ...cell, x: cell.x - left })) }
  ));
  return { rows: moved, height: sheet.height - top };
}

/** With holes for the blank cells. */
function cellsIn(row: XmlElement, read: (cell: XmlElement) => string): string[] {
  const cells: string[] = [];
  let x = -1;
  for (const cell of childrenOf(row, "c")) {
    x = columnOf(cell.attributes.r) ?? x + 1;
    const text = read(cell);
    if (text) cells[x] = text;
  }
  return cells;
}

/** 0 for `A1`, 26 for `AA1`. */
function columnOf(reference = ""): number | undefined {
  const letters = /^[A-Z]{1,3}(?=\d)/.exec(reference)?.[0];
  if (!letters) return undefined;
  return [...letters].reduce((number, letter) => number * 26 + parseInt(letter, 36) - 9, 0) - 1;
}

function valueOf(cell: XmlElement, strings: string[]): string {
  const { t: type, r: place = "" } = cell.attributes;
  const stored = childrenOf(cell, "v")[0]?.text ?? "";
  if (type === "inlineStr") return childrenOf(cell, "is").map(textOf).join("");
  if (type === "e") throw sheetError(stored);
  if (stored === "" && type !== "str" && childrenOf(cell, "f").length > 0) {
    throw new Refusal(message("imports.formulaNotRun", { cell: place.slice(0, 10) }));
  }
  if (stored === "") return "";
  if (type === "s") return strings[Number(stored)] ?? damaged();
  if (type === "b") return stored === "1" ? "TRUE" : "FALSE";
  // A sheet shows 15 digits, so its 0.3 may be stored as 0.30000000000000004.
  return type !== "str" && isNumber(stored)
    ? String(Number(Number(stored).toPrecision(15)))
    : stored;
}

/** Plain or rich text, without the phonetic guides that may follow it. */
function textOf(item: XmlElement): string {
  return [...childrenOf(item, "t"), ...childrenOf(item, "r", "t")].map(({ text }) => text).join("");
}

/** A name for the fill of each cell style, or `""` where it is none or white. */
function coloursOfStyles(styles?: XmlElement): string[] {
  const fills = childrenOf(styles, "fills", "fill").map((fill) => {
    const [pattern] = childrenOf(fill, "patternFill");
    const [colour] = childrenOf(pattern, "fgColor");
    if (pattern?.attributes.patternType !== "solid" || !colour) return "";
    const { rgb, theme, indexed, tint } = colour.attributes;
    if (rgb) return /F{6}$/i.test(rgb) ? "" : `#${rgb.slice(-6)}`;
    if (!theme) return `colour ${indexed}`;
    return theme === "0" && !Number(tint) ? "" : `theme ${theme} ${tint?.slice(0, 5) ?? ""}`.trim();
  });
  return childrenOf(styles, "cellXfs", "xf")
    .map(({ attributes }) => fills[Number(attributes.fillId)] ?? "");
}
