/** Opens whatever a user drops, pastes or picks. Content tells the format; importers load late. */
import type { Problem } from "../core/level.ts";
import { LIMITS } from "../core/limits.ts";
import { message, Refusal } from "../core/message.ts";
import { isFields } from "./schema/data.ts";
import type { Conversion } from "./import/conversion.ts";
import { readJson, startsAsJson } from "./text/json.ts";
import type { FileToOpen, Opened, OpenOptions } from "./opened.ts";
import { firstCharacters } from "./text/quoting.ts";
import { kindOf, levelFrom, packFrom, replayFrom } from "./read.ts";
import { TEXT_LIMITS } from "./schema/schema.ts";
import { decodeShare, findShare } from "./share.ts";
import { checkSize, tooLarge } from "./text/size.ts";
import { decodeText } from "./text/decode.ts";

type Input = Uint8Array | string;

const KYODAI = /^\s*Kyodai[ \d.]*\n.*\n\s*\d{34}/i;
const KMAHJONGG = /^\s*k?mahjongg-layout/i;
const FUMEN = /(?<![a-z\d])[vmd]1\d\d(@|%40)/i;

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
  const decoded = decodeText(input);
  // Kyodai is a Windows program, so there is no encoding to guess.
  const { text, warnings } = KYODAI.test(decoded.text)
    ? decodeText(input, "Windows-1252")
    : decoded;
  const opened = startsAsJson(text)
    ? await openJson(text, input, options)
    : await openText(text, options);
  return { ...opened, warnings: [...warnings, ...opened.warnings] };
}

function openJson(text: string, input: Input, options: OpenOptions): Promise<Opened> {
  // Only packs and maps may be large. Anything else is refused before it is parsed.
  if (!/"\s*(levels|layers)\s*"/i.test(text)) checkSize(input, "levelBytes");
  return readJson<Opened>(text, async (json) => {
    if (Array.isArray(json)) {
      return imported((await import("./import/grid/grid.ts")).gridFromJson(json, options), options);
    }
    const kind = isFields(json) ? kindOf(json) : undefined;
    if (kind === "pack") return { kind, ...await packFrom(json) };
    if (!kind && isFields(json) && "layers" in json) {
      return imported(
        await (await import("./import/tiled/tiled.ts")).fromTiled(json, options),
        options,
      );
    }
    checkSize(input, "levelBytes");
    const warnings: Problem[] = [];
    if (kind === "replay") return { kind, replay: await replayFrom(json, warnings), warnings };
    return { kind: "level", ...await levelFrom(json) };
  });
}

async function openText(text: string, options: OpenOptions): Promise<Opened> {
  const share = findShare(text);
  if (share !== undefined) return { kind: "level", level: await decodeShare(share), warnings: [] };
  return imported(await draftFromText(text, options), options);
}

async function draftFromText(text: string, options: OpenOptions): Promise<Conversion> {
  if (KYODAI.test(text)) return (await import("./import/mahjong.ts")).fromKyodai(text);
  if (KMAHJONGG.test(text)) return (await import("./import/mahjong.ts")).fromKMahjongg(text);
  const fumenAt = text.search(FUMEN);
  if (fumenAt >= 0) {
    return (await import("./import/blocks/fumen.ts")).fromFumen(text.slice(fumenAt));
  }
  if (/^\s*<(\?xml|map\s)/.test(text)) throw new Refusal(message("imports.xml"));
  // JSON that has lost its start, or gained words before it, is no grid: say where it goes wrong.
  if (/"(game|levels|layers)" *:/.test(text)) return readJson(text, refuseUnknown);
  return (await import("./import/grid/grid.ts")).gridFromText(text, options);
}

function refuseUnknown(): never {
  throw new Refusal(message("imports.unknownFormat"));
}

async function imported(
  { fields, ...rest }: Conversion,
  { fileName }: OpenOptions,
): Promise<Opened> {
  const stem = fileName?.replace(/^.*[\\/]|\.\w+$/g, "");
  const title = fields.title ?? (stem ? firstCharacters(stem, TEXT_LIMITS.title) : undefined);
  return { kind: "level", ...await levelFrom({ ...fields, title }), imported: rest };
}
