/**
 * A whole level as the end of a link: `<format>.<length>.<data>`. The data is the level's JSON,
 * without its format and defaults, in shorthand, zlib-compressed, in base64url. Its length, in
 * base 36, tells a link that was cut off from one that was damaged.
 */
import type { Level } from "../core/level.ts";
import { LIMITS } from "../core/limits.ts";
import { message, Refusal } from "../core/message.ts";
import { NEWEST_FORMAT } from "../core/versions.ts";
import { fromBase64, toBase64Url } from "./text/base64.ts";
import { deflate, inflate } from "./text/compression.ts";
import { type Fields, isFields } from "./schema/data.ts";
import { levelFrom } from "./read.ts";
import { loadSchemas } from "./schema/schema.ts";
import { fieldsIn, isDefault, shapeOf } from "./schema/shape.ts";
import { abbreviate, fullSize, spellOut } from "./text/shorthand.ts";
import { checkSize, tooLarge } from "./text/size.ts";

/** In characters. Chat programs cut a longer link, and Safari does not open one much longer. */
export const LONGEST_SHARE = 60_000;

export async function encodeShare(given: Level): Promise<string> {
  const { level } = await levelFrom(given);
  return toPayload(level.format, withMoveTimes(await withoutDefaults(level), toGaps));
}

export async function decodeShare(payload: string): Promise<Level> {
  const { format, json: packed } = await fromPayload(payload);
  const json = withMoveTimes(packed, fromGaps);
  return (await levelFrom(isFields(json) ? { format, ...json } : json)).level;
}

/** Any data as a part of a link. */
export async function toPayload(format: number, json: unknown): Promise<string> {
  const text = JSON.stringify(json);
  checkSize(text, "levelBytes");
  const data = toBase64Url(await deflate(abbreviate(text)));
  return `${format}.${data.length.toString(36)}.${data}`;
}

export async function fromPayload(payload: string): Promise<{ format: number; json: unknown }> {
  const { format, data } = partsOf(payload);
  return { format, json: await unpacked(data) };
}

/** The payload of a share link somewhere in `text`, or of one pasted without its address. */
export function findShare(text: string): string | undefined {
  const link = /(?:#|%23)\/shared\/([^]*)/.exec(text);
  return link?.[1] ?? /^\s*(\d+\.[\da-z]+\.eJ[^]*)/.exec(text)?.[1];
}

/** A pasted link may be wrapped over lines or followed by text, so its stated length ends it. */
function partsOf(payload: string): { format: number; data: string } {
  const whole = payload.replace(/\s|%20|%0A/g, "");
  const [, format, length, data] = /^(\d+)\.([\da-z]+)\.([\w-]*)/.exec(whole) ?? [];
  if (Number(/^(\d+)\./.exec(whole)?.[1]) > NEWEST_FORMAT) {
    throw new Refusal(message("files.linkNewer"));
  }
  if (format === undefined || Number(format) === 0) {
    const isStart = /^(\d+(\.[\da-z]*)?)?$/.test(whole);
    throw new Refusal(message(isStart ? "files.linkCutOff" : "files.linkDamaged"));
  }
  const expected = parseInt(length, 36);
  if (data.length < expected) throw new Refusal(message("files.linkCutOff"));
  if (expected > LIMITS.levelBytes * 2) throw tooLarge("levelBytes");
  return { format: Number(format), data: data.slice(0, expected) };
}

async function unpacked(data: string): Promise<unknown> {
  try {
    const bytes = await inflate(fromBase64(data), "deflate", LIMITS.levelBytes);
    if (bytes && fullSize(bytes) <= LIMITS.levelBytes) {
      return JSON.parse(spellOut(new TextDecoder().decode(bytes)));
    }
  } catch {
    throw new Refusal(message("files.linkDamaged"));
  }
  throw tooLarge("levelBytes");
}

async function withoutDefaults(level: Level): Promise<Fields> {
  const { level: { entries }, format } = await loadSchemas(level.game);
  // A field that is left out gets its implied value, if it has one, and not its default.
  const implied: Fields = format.implied?.(level) ?? {};
  const known = fieldsIn(entries, level.format);
  const isNeeded = ([key, value]: [string, unknown]): boolean =>
    key !== "format" &&
    !(known.includes(key) && isDefault(shapeOf(entries[key]), value) &&
      (implied[key] ?? value) === value);
  return Object.fromEntries(Object.entries(level).filter(isNeeded));
}

/** A solver moves at an even pace, so the gaps between its moves compress far better than times. */
export function toGaps(times: number[]): number[] {
  return times.map((time, index) => time - (times[index - 1] ?? 0));
}

export function fromGaps(gaps: number[]): number[] {
  let time = 0;
  return gaps.map((gap) => time += gap);
}

function withMoveTimes(level: unknown, change: (times: number[]) => number[]): unknown {
  if (!isFields(level) || !isFields(level.solution)) return level;
  return { ...level, solution: retimed(level.solution, change) };
}

/** A proof with the times of its moves changed. One that is malformed is left for the reader. */
export function retimed(proof: Fields, change: (times: number[]) => number[]): Fields {
  const { moves } = proof;
  if (!Array.isArray(moves) || !moves.every((move) => typeof move?.t === "number")) return proof;
  const times = change(moves.map((move) => move.t));
  return { ...proof, moves: moves.map((move, index) => ({ ...move, t: times[index] })) };
}
