/** Small levels and maps, and ways to read what the reader says about them. */
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import type { Level, Problem } from "../../game/core/level.ts";
import { Refusal } from "../../game/core/message.ts";
import type { Fields } from "../../game/level/schema/data.ts";
import { inEnglish } from "../../game/level/english.ts";
import { openAnything } from "../../game/level/open.ts";
import type { Imported, OpenOptions } from "../../game/level/opened.ts";

export const LINK = {
  format: 1,
  game: "link",
  title: "Courtyard",
  timeLimit: 240,
  lives: 4,
  gravity: "down",
  board: ["??????", "?A##A?", "??..??"],
};

export const RICOCHET = {
  game: "ricochet",
  title: "Duel",
  objects: [
    { type: "hero", x: 2, y: 0.9 },
    { type: "bandit", x: 20, y: 0.9 },
    { type: "wall", x: 10, y: 12, w: 4, h: 0.5, angle: -30 },
  ],
};

export const BLOCKS = {
  game: "blocks",
  title: "Slot",
  goal: "clear",
  pieces: "IO",
  board: ["LLL....JJJ"],
};

export function fixturePath(name: string): string {
  return fileURLToPath(new URL(`../fixtures/files/${name}`, import.meta.url));
}

/** The English of the refusal that `attempt` must end in. */
export async function refusalOf(attempt: Promise<unknown>): Promise<string> {
  const error = await attempt.then(() => new Error("It was not refused"), (error) => error);
  if (error instanceof Refusal) return inEnglish(error.reason);
  throw error;
}

export function wordsOf(problems: Problem[]): string[] {
  return problems.map(({ message }) => inEnglish(message));
}

/** Opens what must be an import. Data is opened as JSON. */
export async function importOf(
  input: Uint8Array | string | object,
  options?: OpenOptions,
): Promise<Pick<Imported, "values" | "parts"> & { level: Level & Fields; leftOut: string[] }> {
  const isText = typeof input === "string" || input instanceof Uint8Array;
  const opened = await openAnything(isText ? input : JSON.stringify(input), options);
  assert(opened.kind === "level" && opened.imported);
  const { leftOut, values, parts } = opened.imported;
  return { level: { ...opened.level }, leftOut: leftOut.map(inEnglish), values, parts };
}

/** Opens what must be imported as a pack, and gives each level's title and board. */
export async function importedPack(
  input: Uint8Array | string,
  options?: OpenOptions,
): Promise<{ boards: [string, unknown][]; leftOut: string[] }> {
  const opened = await openAnything(input, options);
  assert(opened.kind === "pack" && opened.imported);
  return {
    boards: opened.pack.levels.map((level) => [level.title, ({ ...level } as Fields).board]),
    leftOut: opened.imported.leftOut.map(inEnglish),
  };
}

export function utf16(text: string, order: "le" | "be"): Uint8Array {
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let at = 0; at < text.length; at++) {
    view.setUint16(at * 2, text.charCodeAt(at), order === "le");
  }
  return new Uint8Array(view.buffer);
}

/** One byte a character, so that `\xd6` stands for that byte. */
export function bytesOf(text: string): Uint8Array {
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

/** A Tiled map of 16-pixel tiles. */
export function tiledMap(width: number, height: number, layers: object[], more = {}): object {
  const size = { width, height, tilewidth: 16, tileheight: 16 };
  return { type: "map", orientation: "orthogonal", ...size, layers, ...more };
}

export function tileLayer(name: string, rows: number[][]): Fields {
  return { type: "tilelayer", name, width: rows[0].length, height: rows.length, data: rows.flat() };
}
