/**
 * Writes files the same way every time: keys in a fixed order; one row, object or move a line.
 * All that is written passes through the reader first, so it can be read again.
 */
import type { Level, Pack } from "../core/level.ts";
import type { Replay } from "../core/replay.ts";
import { isFields } from "./schema/data.ts";
import { escaped, toJson } from "./text/quoting.ts";
import { levelFrom, packFrom, replayFrom } from "./read.ts";
import { checkSize, fits, type SizeLimit } from "./text/size.ts";
import { isDisguisedChinese } from "./text/decode.ts";

export async function writeLevel(level: Level): Promise<string> {
  return fileOf((await levelFrom(level)).level, "levelBytes");
}

export async function writePack(pack: Pack): Promise<string> {
  return fileOf((await packFrom(pack)).pack, "packBytes");
}

export async function writeReplay(replay: Replay): Promise<string> {
  return fileOf(await replayFrom(replay), "levelBytes");
}

function fileOf(data: unknown, limit: SizeLimit): string {
  const laidOut = unmistakable(`${block(data, "")}\n`);
  if (fits(laidOut, limit)) return laidOut;
  // Layout alone must not push a file past what can be read back.
  const tight = unmistakable(toJson(data));
  checkSize(tight, limit);
  return tight;
}

/** Escapes non-ASCII text in the rare file whose UTF-8 bytes the reader would take for GB18030. */
function unmistakable(json: string): string {
  return isDisguisedChinese(json) ? json.replace(/\P{ASCII}/gu, escaped) : json;
}

/** Lays data out over lines. Each item of a list takes one line, except a pack's levels. */
function block(data: unknown, indent: string, spreadItems = false): string {
  const inner = `${indent}  `;
  if (Array.isArray(data) && data.some((item) => typeof item !== "number")) {
    const items = data.map((item) => inner + (spreadItems ? block(item, inner) : line(item)));
    return `[\n${items.join(",\n")}\n${indent}]`;
  }
  if (!isFields(data) || Object.keys(data).length === 0) return line(data);
  const fields = Object.entries(data).map(([key, value]) =>
    `${inner}${toJson(key)}: ${block(value, inner, indent === "" && key === "levels")}`
  );
  return `{\n${fields.join(",\n")}\n${indent}}`;
}

function line(data: unknown): string {
  if (Array.isArray(data)) return `[${data.map(line).join(", ")}]`;
  if (!isFields(data)) return typeof data === "string" ? toJson(data) : String(data);
  const fields = Object.entries(data).map(([key, value]) => `${toJson(key)}: ${line(value)}`);
  return `{${fields.join(", ")}}`;
}
