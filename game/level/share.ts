/**
 * A whole level as the end of a link: `<version>.<length>.<data>`. The data is the level's JSON,
 * without defaults, in shorthand, zlib-compressed, in base64url. Its length, in base 36, tells a
 * link that was cut off from one that was damaged.
 */
import type { Level } from "../core/level.ts";
import { LIMITS } from "../core/limits.ts";
import { message, Refusal } from "../core/message.ts";
import { fromBase64, toBase64Url } from "./text/base64.ts";
import { deflate, inflate } from "./text/compression.ts";
import { type Fields, isFields } from "./schema/data.ts";
import { levelFrom } from "./read.ts";
import { loadSchemas } from "./schema/schema.ts";
import { defaultOf, shapeOf } from "./schema/shape.ts";
import { abbreviate, fullSize, spellOut } from "./text/shorthand.ts";
import { checkSize, tooLarge } from "./text/size.ts";

const VERSION = 1;

export async function encodeShare(given: Level): Promise<string> {
  const { level } = await levelFrom(given);
  const text = JSON.stringify(withMoveTimes(await withoutDefaults(level), toGaps));
  checkSize(text, "levelBytes");
  const data = toBase64Url(await deflate(abbreviate(text)));
  return `${VERSION}.${data.length.toString(36)}.${data}`;
}

export async function decodeShare(payload: string): Promise<Level> {
  const json = await unpacked(dataOf(payload));
  return (await levelFrom(withMoveTimes(json, fromGaps))).level;
}

/** The payload of a share link somewhere in `text`, or of one pasted without its address. */
export function findShare(text: string): string | undefined {
  const link = /(?:#|%23)\/shared\/([^]*)/.exec(text);
  return link?.[1] ?? /^\s*(\d+\.[\da-z]+\.eJ[^]*)/.exec(text)?.[1];
}

/** Mail wraps long links and sentences go on after them, so the stated length decides the end. */
function dataOf(payload: string): string {
  const whole = payload.replace(/\s|%20|%0A/g, "");
  const [, version, length, data] = /^(\d+)\.([\da-z]+)\.([\w-]*)/.exec(whole) ?? [];
  if (Number(/^(\d+)\./.exec(whole)?.[1]) > VERSION) throw new Refusal(message("files.linkNewer"));
  if (version === undefined) {
    const isStart = /^(\d+(\.[\da-z]*)?)?$/.test(whole);
    throw new Refusal(message(isStart ? "files.linkCutOff" : "files.linkDamaged"));
  }
  const expected = parseInt(length, 36);
  if (data.length < expected) throw new Refusal(message("files.linkCutOff"));
  if (expected > LIMITS.levelBytes * 2) throw tooLarge("levelBytes");
  return data.slice(0, expected);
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
  const { entries } = (await loadSchemas(level.game)).level;
  const isDefault = (key: string, value: unknown): boolean =>
    Object.hasOwn(entries, key) &&
    JSON.stringify(defaultOf(shapeOf(entries[key]))) === JSON.stringify(value);
  return Object.fromEntries(Object.entries(level).filter((field) => !isDefault(...field)));
}

/** A solver moves at an even pace, so the gaps between its moves compress far better than times. */
function toGaps(times: number[]): number[] {
  return times.map((time, index) => time - (times[index - 1] ?? 0));
}

function fromGaps(gaps: number[]): number[] {
  let time = 0;
  return gaps.map((gap) => time += gap);
}

function withMoveTimes(level: unknown, change: (times: number[]) => number[]): unknown {
  if (!isFields(level) || !isFields(level.solution)) return level;
  const { moves } = level.solution;
  if (!Array.isArray(moves) || !moves.every((move) => typeof move?.t === "number")) return level;
  const times = change(moves.map((move) => move.t));
  const changed = moves.map((move, index) => ({ ...move, t: times[index] }));
  return { ...level, solution: { ...level.solution, moves: changed } };
}
