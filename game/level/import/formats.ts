/** Tells other tools' formats apart by their content. Each importer loads only when it is needed. */
import { message, Refusal } from "../../core/message.ts";
import type { OpenOptions } from "../opened.ts";
import { type Fields, isFields, lookUp } from "../schema/data.ts";
import { readJson } from "../text/json.ts";
import { type Converted, NotAGrid } from "./conversion.ts";

const KYODAI = /^\s*Kyodai[ \d.]*\n.*\n\s*\d{34}/i;
const KMAHJONGG = /^\s*k?mahjongg-layout/i;
const FUMEN = /(?<![a-z\d])[vmd]1\d\d(@|%40)/i;
/** A key that only Linkshot's files and Tiled's maps are likely to have. */
const KNOWN_KEY = /["“'](game|layers)["”'] *[:：]|"levels" *:|^[{\s]*game *:/i;

export function isKyodai(text: string): boolean {
  return KYODAI.test(text);
}

export function isZip(input: Uint8Array | string): input is Uint8Array {
  return typeof input !== "string" && [0x50, 0x4b, 3, 4].every((byte, at) => input[at] === byte);
}

export async function fromZip(bytes: Uint8Array, options: OpenOptions): Promise<Converted> {
  return (await import("./grid/from_workbook.ts")).gridsFromWorkbook(bytes, options);
}

/** Nothing for data that is, or is meant to be, a Linkshot level, pack or replay. */
export async function fromJson(
  json: unknown,
  options: OpenOptions,
): Promise<Converted | undefined> {
  if (isFields(json)) {
    if (isOurs(json)) return undefined;
    refuseIfNoLevel(json);
    if ("mah" in json) return (await import("./mahjong.ts")).fromMah(json);
    const isMap = "layers" in json &&
      !(Array.isArray(json.layers) && Array.isArray(json.layers[0]));
    if (isMap) return (await import("./tiled/tiled.ts")).fromTiled(json, options);
  }
  if (Array.isArray(json) && json.some(isOurs)) throw new Refusal(message("imports.bareLevels"));
  return (await import("./grid/from_data.ts")).gridsFromData(json, options);
}

/** Text that starts as JSON does and is none: source code, printed output, or a log. */
export async function fromNearJson(
  text: string,
  options: OpenOptions,
): Promise<Converted | undefined> {
  if (KNOWN_KEY.test(text)) return undefined;
  const { gridsFromCode, gridsFromText } = await import("./grid/from_text.ts");
  // Broken JSON is best explained by the JSON reader, which names the line.
  const start = text.replace(/\s+/g, "").slice(0, 1000);
  const isBrokenJson = /^(\{|\[[[{"]|\[[-\d,.]*\]?$|\/[/*].*\{")/.test(start);
  return (isBrokenJson ? gridsFromCode : gridsFromText)(text, options);
}

export async function fromText(text: string, options: OpenOptions): Promise<Converted> {
  if (KYODAI.test(text)) return (await import("./mahjong.ts")).fromKyodai(text);
  if (KMAHJONGG.test(text)) return (await import("./mahjong.ts")).fromKMahjongg(text);
  if (/^\s*<[?!a-z]/i.test(text)) {
    const root = /<([a-z]+)[\s>/]/i.exec(text.slice(0, 20_000).replace(/<!--[^]*?(-->|$)/g, ""))
      ?.[1];
    refuseIfNoLevel({ type: root });
    if (root === "map") {
      const data = (await import("./tiled/tmx.ts")).dataFromXml(text);
      return (await import("./tiled/tiled.ts")).fromTiled(data, options);
    }
    if (!FUMEN.test(text)) throw new NotAGrid("markup");
  }
  const fumenAt = text.search(FUMEN);
  if (fumenAt >= 0) return (await import("./blocks/fumen.ts")).fromFumen(text.slice(fumenAt));
  // JSON that has lost its start, or gained words before it, is no grid: say where it goes wrong.
  if (/"(game|levels|layers)" *:/.test(text)) await readJson(text, () => {});
  return (await import("./blocks/field.ts")).fromField(text) ??
    (await import("./own/from_words.ts")).fromWords(text, options) ??
    (await import("./grid/from_text.ts")).gridsFromText(text, options);
}

/** Text that the user has said to be a word list, or a grid that only looks like one. */
export async function fromTextAs(text: string, options: OpenOptions): Promise<Converted> {
  const { fromTypedWords, gridOfWords } = await import("./own/from_words.ts");
  return (options.readAs === "words" ? fromTypedWords : gridOfWords)(text, options);
}

/** Whether data is a level, or holds one as a replay or pack does, even one that lacks its game. */
function isOurs(json: unknown): boolean {
  if (!isFields(json)) return false;
  const [board, levels] = [lookUp(json, "board"), lookUp(json, "levels")];
  const hasRows = Array.isArray(board) && board.every((row) => typeof row === "string");
  return lookUp(json, "game") !== undefined || hasRows || isOurs(lookUp(json, "level")) ||
    (Array.isArray(levels) && levels.some((level) => typeof level === "string" || isOurs(level)));
}

/** Files that are easily taken for a level, each with where it goes instead. */
function refuseIfNoLevel(json: Fields): void {
  if (json.kind === "linkshot-progress") throw new Refusal(message("imports.isProgress"));
  if (isFields(json.editKeys)) throw new Refusal(message("imports.isKeys"));
  if (json.type === "tileset") throw new Refusal(message("imports.isTileset"));
  if (json.type === "template") throw new Refusal(message("imports.isTemplate"));
}
