/**
 * A backup: gzipped JSON, one value a line. A header comes first and a count of the items last.
 * Nothing in it depends on the kind of store that it came from.
 */
import * as v from "valibot";
import { SHELVES } from "../../game/library/community/community.ts";
import { COMMON_TABLES } from "./sql/tables.ts";

const VERSION = 1;

const text = v.string();
const date = v.pipe(text, v.check((it) => !Number.isNaN(Date.parse(it))));
const whole = v.pipe(v.number(), v.safeInteger());
/** It names one visible file or folder, and so cannot lead out of a store. */
const name = v.pipe(
  text,
  v.regex(Deno.build.os === "windows" ? /^[^./\\:][^/\\:]*$/ : /^[^./][^/]*$/),
);
const column = v.pipe(text, v.regex(/^[a-z_]+$/));
/** A level is kept byte for byte, so one that is broken or from a later release survives too. */
const file = {
  shelf: v.optional(v.picklist(SHELVES), "levels"),
  name,
  modified: date,
  base64: text,
};

const itemSchema = v.variant("kind", [
  v.object({ kind: v.literal("level"), ...file }),
  v.object({ kind: v.literal("deleted"), ...file }),
  v.object({ kind: v.literal("revision"), level: name, ...file }),
  v.object({ kind: v.literal("key"), level: text, hash: text, suspended: whole }),
  v.object({
    kind: v.literal("score"),
    id: whole,
    content: text,
    name: text,
    score: whole,
    duration: whole,
    date,
    proof: text,
    removed: v.optional(whole, 0),
  }),
  v.object({ kind: v.literal("receipt"), keyHash: text, bodyHash: text, made: text, date }),
  v.object({
    kind: v.literal("row"),
    table: v.picklist(COMMON_TABLES),
    row: v.record(column, v.nullable(v.union([text, v.number()]))),
  }),
]);

/** One thing that a store holds. */
export type Item = v.InferOutput<typeof itemSchema>;
export type FileItem = Extract<Item, { base64: string }>;
export type RowItem = Exclude<Item, FileItem>;

/** Only an empty store is restored into. */
export class NotEmpty extends Error {}

export function writeBackup(items: AsyncIterable<Item>): ReadableStream<Uint8Array> {
  async function* lines(): AsyncGenerator<string> {
    let count = 0;
    yield `${JSON.stringify({ linkshotBackup: VERSION, date: new Date().toISOString() })}\n`;
    for await (const item of items) {
      count++;
      yield `${JSON.stringify(item)}\n`;
    }
    yield `${JSON.stringify({ count })}\n`;
  }
  return ReadableStream.from(lines())
    .pipeThrough(new TextEncoderStream())
    .pipeThrough(new CompressionStream("gzip"));
}

/** Throws on reaching a fault, which may be after its last item. */
export async function* readBackup(path: string): AsyncGenerator<Item> {
  let version: unknown;
  let count = 0;
  let isWhole = false;
  try {
    for await (const line of linesOf(path)) {
      const json = JSON.parse(line);
      if (version === undefined) {
        version = json.linkshotBackup;
        if (version !== VERSION) break;
      } else if ("count" in json) isWhole = json.count === count;
      else {
        count++;
        yield v.parse(itemSchema, json);
      }
    }
  } catch {
    isWhole = false;
  }
  if (version === undefined) throw new Error(`${path} is not a Linkshot backup.`);
  if (version !== VERSION) throw new Error(`${path} was written by a newer Linkshot.`);
  if (!isWhole) throw new Error(`${path} is damaged or cut short.`);
}

/** Whether a file starts as a backup does. */
export async function isBackup(path: string): Promise<boolean> {
  try {
    for await (const line of linesOf(path)) return "linkshotBackup" in JSON.parse(line);
  } catch {
    // Not gzipped JSON.
  }
  return false;
}

async function* linesOf(path: string): AsyncGenerator<string> {
  const chunks = (await Deno.open(path)).readable
    .pipeThrough(new DecompressionStream("gzip"))
    .pipeThrough(new TextDecoderStream());
  let unfinished = "";
  for await (const chunk of chunks) {
    const lines = chunk.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop()!;
    yield* lines;
  }
}
