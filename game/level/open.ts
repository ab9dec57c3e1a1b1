/** Opens whatever a user drops, pastes or picks. Content tells the format; importers load late. */
import type { Problem } from "../core/level.ts";
import { LIMITS } from "../core/limits.ts";
import { message, Refusal } from "../core/message.ts";
import { type Conversion, type Converted, numberedTitle } from "./import/conversion.ts";
import {
  fromJson,
  fromNearJson,
  fromText,
  fromTextAs,
  fromZip,
  isKyodai,
  isZip,
} from "./import/formats.ts";
import { isFields } from "./schema/data.ts";
import { readJson, startsAsJson } from "./text/json.ts";
import type { FileToOpen, Opened, OpenOptions } from "./opened.ts";
import { firstCharacters } from "./text/quoting.ts";
import { kindOf, levelFrom, packFrom, replayFrom } from "./read.ts";
import { TEXT_LIMITS } from "./schema/schema.ts";
import { decodeShare, findShare } from "./share.ts";
import { checkSize, tooLarge } from "./text/size.ts";
import { decodeText } from "./text/decode.ts";

type Input = Uint8Array | string;

/**
 * Which of the files that were dropped or picked together are to be opened. Tilesets, templates and
 * their pictures are not: they go to the Tiled maps among the files, through `options`.
 */
export async function groupFiles(files: File[]): Promise<FileToOpen[]> {
  if (files.length < 2) return files.map((file) => ({ file, options: {} }));
  return (await import("./import/tiled/dropped.ts")).groupWithMaps(files);
}

export async function openFile(file: File, options: OpenOptions = {}): Promise<Opened> {
  if (file.size > LIMITS.packBytes) throw tooLarge("packBytes");
  const bytes = new Uint8Array(await file.arrayBuffer());
  return openAnything(bytes, { fileName: file.name, ...options });
}

export async function openAnything(input: Input, options: OpenOptions = {}): Promise<Opened> {
  checkSize(input, "packBytes");
  if (isZip(input)) return imported(await fromZip(input, options), options);
  const decoded = decodeText(input);
  // Kyodai is a Windows program, so there is no encoding to guess.
  const { text, warnings } = isKyodai(decoded.text) ? decodeText(input, "Windows-1252") : decoded;
  const opened = options.readAs
    ? await imported(await fromTextAs(text, options), options)
    : startsAsJson(text)
    ? await openJson(text, input, options)
    : await openText(text, options);
  return { ...opened, warnings: [...warnings, ...opened.warnings] };
}

async function openJson(text: string, input: Input, options: OpenOptions): Promise<Opened> {
  // Only packs and maps may be large. Anything else is refused before it is parsed.
  if (!/"\s*(levels|layers|boards|bests|results)\s*"|^\s*\[\s*\{/i.test(text)) {
    checkSize(input, "levelBytes");
  }
  let isParsed = false;
  try {
    return await readJson<Opened>(text, (json) => {
      isParsed = true;
      return openData(json, input, options);
    });
  } catch (error) {
    const converted = !isParsed && error instanceof Refusal && await fromNearJson(text, options);
    if (!converted) throw error;
    return imported(converted, options);
  }
}

async function openData(json: unknown, input: Input, options: OpenOptions): Promise<Opened> {
  const converted = await fromJson(json, options);
  if (converted) return imported(converted, options);
  const kind = isFields(json) ? kindOf(json) : undefined;
  if (kind === "pack") return { kind, ...await packFrom(json) };
  checkSize(input, "levelBytes");
  const warnings: Problem[] = [];
  if (kind === "replay") return { kind, replay: await replayFrom(json, warnings), warnings };
  return { kind: "level", ...await levelFrom(json) };
}

async function openText(text: string, options: OpenOptions): Promise<Opened> {
  const share = findShare(text);
  if (share !== undefined) return { kind: "level", level: await decodeShare(share), warnings: [] };
  return imported(await fromText(text, options), options);
}

/** Puts what an importer made through the reader. What has no title takes the file's name. */
async function imported(converted: Converted, { fileName }: OpenOptions): Promise<Opened> {
  const stem = fileName?.replace(/^.*[\\/]|\.\w+$/g, "") ?? "";
  const title = firstCharacters(stem, TEXT_LIMITS.title) || undefined;
  if ("fields" in converted) {
    const { fields, ...imported } = converted;
    return {
      kind: "level",
      ...await levelFrom({ ...fields, title: fields.title ?? title }),
      imported,
    };
  }
  const { levels: conversions, title: ownTitle, ...whole } = converted;
  const titleOf = ({ fields }: Conversion, index: number): string =>
    String(fields.title ?? numberedTitle(ownTitle ?? stem, index));
  const levels = conversions.map((one, index) => ({
    ...one.fields,
    title: titleOf(one, index),
  }));
  const leftOut = conversions.flatMap((one, index) =>
    one.leftOut.map((reason) => message("files.inField", { path: levels[index].title, reason }))
  );
  const imported = { ...whole, leftOut: [...whole.leftOut, ...leftOut] };
  return { kind: "pack", ...await packFrom({ title: ownTitle ?? title, levels }), imported };
}
