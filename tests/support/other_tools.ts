/** Small files as Excel and Tiled write them. */
import { strToU8, zipSync } from "fflate";
import type { OpenOptions } from "../../game/level/opened.ts";

/** The parts of a workbook. Each sheet is given as the XML of its rows. */
export function workbookParts(
  sheets: Record<string, string>,
  more: Record<string, string> = {},
): Record<string, string> {
  const names = Object.keys(sheets);
  const each = (make: (name: string, n: number) => string): string => names.map(make).join("");
  return {
    "xl/workbook.xml": `<workbook xmlns:r="r"><sheets>${
      each((name, n) =>
        `<sheet name="${name}" r:id="r${n}"${name[0] === "_" ? ' state="hidden"' : ""}/>`
      )
    }</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${
      each((_, n) => `<Relationship Id="r${n}" Target="worksheets/s${n}.xml"/>`)
    }</Relationships>`,
    ...Object.fromEntries(names.map((name, n) => [
      `xl/worksheets/s${n}.xml`,
      `<worksheet><sheetData>${sheets[name]}</sheetData></worksheet>`,
    ])),
    ...more,
  };
}

export function zipOf(parts: Record<string, string>): Uint8Array {
  const files = Object.entries(parts).map(([name, text]) => [name, strToU8(text)]);
  return zipSync(Object.fromEntries(files), { mtime: "2020-01-02" });
}

/** The XML of a sheet's rows. An empty text is a cell that is not written. */
export function sheetRows(rows: (string | number | boolean)[][]): string {
  const cellOf = (value: string | number | boolean, place: string): string =>
    typeof value === "string"
      ? value && `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`
      : `<c r="${place}" t="${typeof value === "boolean" ? "b" : "n"}"><v>${Number(value)}</v></c>`;
  return rows.map((row, y) =>
    `<row r="${y + 1}">${
      row.map((value, x) => cellOf(value, "ABCDEFGH"[x] + (y + 1))).join("")
    }</row>`
  ).join("");
}

/** A TMX map of 16-pixel tiles. */
export function tmx(width: number, height: number, content: string, attributes = ""): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="${width}" height="${height}" tilewidth="16" tileheight="16" ${attributes}>
${content}
</map>`;
}

/** A room whose hero is a tile of `art/people.tsx`, and whose bandit is a template. */
export const LINKED_ROOM = tmx(
  10,
  10,
  `<tileset firstgid="5" source="art/people.tsx"/>
<objectgroup name="things">
 <object gid="5" x="32" y="160" width="16" height="32"/>
 <object template="art/bandit.tx" x="128" y="160"/>
</objectgroup>`,
);

export const LINKED_FILES: Record<string, string> = {
  "art/people.tsx": `<tileset tilewidth="16" tileheight="32" objectalignment="bottom">
 <image source="people.png"/><tile id="0" type="hero"/><tile id="1" class="bandit"/></tileset>`,
  "art/bandit.tx": `<template><tileset firstgid="1" source="people.tsx"/>
 <object gid="2" width="16" height="32"/></template>`,
};

export function linkedTo(files: Record<string, string>): OpenOptions {
  return {
    readLinked: (path) =>
      Promise.resolve(Object.hasOwn(files, path) ? strToU8(files[path]) : undefined),
  };
}
